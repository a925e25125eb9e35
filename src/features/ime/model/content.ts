import { between, dealer, seededRandom } from "../../../core/random";
import type { ImeLanguage } from "../../../core/tests/inputMethods";
import {
  LONGEST_TEXT,
  type ImeContent,
  type ImeStep,
  type Order,
} from "./formats";

/** Far more than anyone types. */
const WORDS_A_SECOND = 6;

/** A link has no room for more, so a timed step's words come round again. */
const WORDS_IN_A_STEP = 300;

const MARKS: Readonly<Record<ImeLanguage, readonly [string, string]>> = {
  zh: ["，", "。"],
  ja: ["、", "。"],
  ko: [",", "."],
};

function wordsNeeded({ mode, amount }: Order): number {
  return mode === "words" ? amount : (amount + 5) * WORDS_A_SECOND;
}

/** Seeded links depend on it, so it must never change. `words` are commonest first. */
export function contentFor(
  order: Order,
  words: readonly string[],
  seed: number,
): ImeContent {
  const { language, list, hasPunctuation } = order;
  const random = seededRandom(seed);
  const deal = dealer(random, words.slice(0, list));
  const length = wordsNeeded(order);
  const [comma, stop] = MARKS[language];
  const markAfter = (index: number): string =>
    index === length - 1 ? stop : ([comma, stop][between(random, 0, 7)] ?? "");
  const text = Array.from(
    { length },
    (_, index) => deal() + (hasPunctuation ? markAfter(index) : ""),
  ).join(" ");
  return { game: "ime", order, text };
}

/** It opens as the test with that seed does. */
export function imeStep(
  order: Order,
  words: readonly string[],
  seed: number,
): ImeStep {
  const { text } = contentFor(order, words, seed);
  const most = order.mode === "seconds" ? WORDS_IN_A_STEP : undefined;
  return { kind: "ime", order, text: text.split(" ", most).join(" ") };
}

/** Undefined if it has no text, or more than a round can hold. */
export function contentOfStep({
  order,
  text,
}: ImeStep): ImeContent | undefined {
  const words = text.split(" ").filter(Boolean);
  const dealt = Array.from(
    { length: wordsNeeded(order) },
    (_, index) => words[index % words.length],
  );
  const fits =
    dealt.reduce((sum, word = "") => sum + word.length + 1, 0) <= LONGEST_TEXT;
  return words.length > 0 && fits
    ? { game: "ime", order, text: dealt.join(" ") }
    : undefined;
}
