import { between, dealer, seededRandom } from "../../../core/random";
import type { ImeLanguage } from "../../../core/tests/inputMethods";
import type { ImeContent, Order } from "./formats";

/** Far more than anyone types. */
const WORDS_A_SECOND = 6;

const MARKS: Readonly<Record<ImeLanguage, readonly [string, string]>> = {
  zh: ["，", "。"],
  ja: ["、", "。"],
  ko: [",", "."],
};

/** Seeded links depend on it, so it must never change. `words` are commonest first. */
export function contentFor(
  order: Order,
  words: readonly string[],
  seed: number,
): ImeContent {
  const { language, mode, amount, list, hasPunctuation } = order;
  const random = seededRandom(seed);
  const deal = dealer(random, words.slice(0, list));
  const length = mode === "words" ? amount : (amount + 5) * WORDS_A_SECOND;
  const [comma, stop] = MARKS[language];
  const markAfter = (index: number): string =>
    index === length - 1 ? stop : ([comma, stop][between(random, 0, 7)] ?? "");
  const text = Array.from(
    { length },
    (_, index) => deal() + (hasPunctuation ? markAfter(index) : ""),
  ).join(" ");
  return { game: "ime", order, text };
}
