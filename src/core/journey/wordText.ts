import {
  capitalised,
  fill,
  isLetter,
  isWanted,
  joinedWordsIn,
  typeable,
} from "../courses/corpus";
import { drillGroup, reaches } from "../courses/drills";
import { strokeFor, type Layout } from "../layouts/layout";
import { between, dealer, pick, shuffled, type Random } from "../random";
import type { WordChoice } from "./itinerary";
import type { Step } from "./journey";
import type { Syllabus, Texts } from "./language";

/* The texts that are made of single keys and words. */

export interface WordBrief {
  readonly step: Pick<Step, "land" | "focus" | "taught" | "words">;
  readonly layout: Layout;
  readonly texts: Texts;
  readonly forms: Syllabus["forms"];
  readonly respell: (text: string) => string;
  readonly random: Random;
}

/** With fewer words than this, a key is drilled as well. */
const ENOUGH_WORDS = 6;
const FEWEST_WORDS = 2;
const LONGEST_EASY_WORD = 7;
const COMMONEST = 100;
const ROWS = { "top-row": 1, "home-row": 2, "bottom-row": 3 } as const;

function smallLetters({ step }: WordBrief): string[] {
  return [...step.taught].filter((key) => /[\p{Ll}\p{Lo}]/u.test(key));
}

function themed({ step, texts, respell }: WordBrief): string[] {
  return typeable(
    step.taught,
    respell(texts.lands[step.land].words).split(" "),
  );
}

function easyWords(brief: WordBrief): string[] {
  const easy = brief.texts.words.filter(
    ({ length }) => length <= LONGEST_EASY_WORD,
  );
  return [...new Set([...typeable(brief.step.taught, easy), ...themed(brief)])];
}

function groupOf(brief: WordBrief, focus: readonly string[]): string {
  const others = smallLetters(brief);
  const { unwanted } = brief.texts;
  const group = drillGroup(brief.random, { focus, others, unwanted });
  // Only the home row has so few keys that one must come three times running.
  return brief.step.land !== "meadow" && /(.)\1\1/u.test(group)
    ? groupOf(brief, focus)
    : group;
}

/** How a mark or a symbol stands among words (w) and numbers (n). Any other follows a word. */
const FORMS: readonly (readonly [keys: RegExp, form: string])[] = [
  [/[()]/, "(w)"],
  [/["*]/, "kwk"],
  [/[/_@-]/, "wkw"],
  [/&/, "w k w"],
  [/\+/, "n k n"],
  [/[#\p{Sc}]/u, "kn"],
  [/%/, "nk"],
  [/0/, "nk w"],
  [/\d/, "kn w"],
  [/\n/, "w w wk"],
];
/** These belong inside certain words only. */
const JOINERS = "'-";

/** Jokes are left out, for their puns and stammers. */
function wordsJoinedBy(
  key: string,
  { step, texts, respell }: WordBrief,
): string[] {
  const prose = Object.values(texts.lands).flatMap(
    ({ sentences = [], facts = [] }) => [...sentences, ...facts],
  );
  const words = joinedWordsIn([...texts.phrases, ...prose]).map(respell);
  return typeable(step.taught, words).filter((word) => word.includes(key));
}

function isFitForAddress(word: string): boolean {
  return /^[a-z]+$/.test(word);
}

function wordsHolding(letter: string, words: readonly string[]): string[] {
  const forms =
    letter === letter.toLowerCase() ? words : words.map(capitalised);
  return forms.filter((word) => word.includes(letter));
}

/** Gives piece after piece that holds a key: real words where there are some. */
function piecesWith(
  key: string,
  brief: WordBrief,
  words: readonly string[],
): () => string {
  const { step, random } = brief;
  if (isLetter(key)) {
    const isCapital = key !== key.toLowerCase();
    const holding = wordsHolding(key, words);
    const word = dealer(random, holding);
    const drill = (): string =>
      isCapital ? key + key.toLowerCase() : groupOf(brief, [key]);
    return () => (random() < holding.length / ENOUGH_WORDS ? word() : drill());
  }
  const joined = JOINERS.includes(key) ? wordsJoinedBy(key, brief) : [];
  if (joined.length > 1) return dealer(random, joined);
  if (key === "=")
    return () => {
      const [one, other] = [between(random, 1, 20), between(random, 1, 9)];
      return `${one} + ${other} = ${one + other}`;
    };
  const fitting = key === "@" ? words.filter(isFitForAddress) : words;
  const word =
    fitting.length >= ENOUGH_WORDS
      ? dealer(random, fitting)
      : (): string => groupOf(brief, smallLetters(brief));
  const digits = [...step.taught].filter((known) => /\d/.test(known));
  const leading = digits.filter((digit) => digit !== "0");
  const number = (): string =>
    pick(random, leading) + (random() < 0.5 ? pick(random, digits) : "");
  const form =
    brief.forms?.[key] ?? FORMS.find(([keys]) => keys.test(key))?.[1] ?? "wk";
  const parts: Partial<Record<string, () => string>> = {
    w: word,
    n: number,
    k: () => key,
  };
  return () => Array.from(form, (part) => parts[part]?.() ?? part).join("");
}

function spaced(pieces: readonly string[]): string {
  return pieces.join(" ").replaceAll("\n ", "\n").trim();
}

function inTurn(
  keys: readonly string[],
  brief: WordBrief,
  words: readonly string[],
): () => string {
  const sought = keys.length > 0 ? keys : smallLetters(brief);
  const next = dealer(
    brief.random,
    sought.map((key) => piecesWith(key, brief, words)),
  );
  return () => next()();
}

function namesIn({ step, texts }: WordBrief): readonly string[] {
  if (texts.names) return texts.names;
  const { sentences = [] } = texts.lands[step.land];
  const names = sentences.flatMap(
    (sentence) =>
      sentence.match(/(?<=\p{Ll},? )\p{Lu}\p{Ll}{3,}(?: \p{Lu}\p{Ll}+)*/gu) ??
      [],
  );
  return [...new Set(names)];
}

function chosenWords(choice: WordChoice, brief: WordBrief): readonly string[] {
  const { words } = brief.texts;
  const keysOf = (word: string): ReturnType<typeof strokeFor>[] =>
    Array.from(word, (key) => strokeFor(brief.layout, key));
  switch (choice) {
    case "short":
      return words.filter(({ length }) => length === 3 || length === 4);
    case "long":
      return words.filter(({ length }) => length > LONGEST_EASY_WORD);
    case "doubles":
      return words.filter((word) => /(.)\1/.test(word));
    case "commonest":
      return words.slice(0, COMMONEST);
    case "themed":
      return themed(brief);
    case "names":
      return namesIn(brief);
    case "patterns":
      return words;
    case "alternating":
      return words.filter((word) => {
        const hands = keysOf(word).map((stroke) => stroke?.key.finger.hand);
        return (
          hands.length > 2 && hands.every((hand, at) => hand !== hands[at - 1])
        );
      });
    default: {
      const share = (word: string): number =>
        keysOf(word).filter((stroke) => stroke?.key.row === ROWS[choice])
          .length / word.length;
      return words
        .filter(({ length }) => length > 2)
        .sort((a, b) => share(b) - share(a))
        .slice(0, COMMONEST);
    }
  }
}

/**
 * A step of words shows real ones where it can. A letter that few easy words hold, such as ü in
 * Spanish, gets the longer ones too, and is left to its drills if even those are too few.
 */
function wordsOnNewKeys(brief: WordBrief, easy: string[]): () => string {
  const { step, texts, random } = brief;
  if (step.land === "meadow") return inTurn(step.focus, brief, easy);
  const all = typeable(step.taught, [
    ...new Set([...easy, ...texts.words, ...namesIn(brief)]),
  ]);
  const sources = step.focus.flatMap((key) => {
    if (!isLetter(key)) return [piecesWith(key, brief, easy)];
    const short = wordsHolding(key, easy);
    const holding =
      short.length < ENOUGH_WORDS ? wordsHolding(key, all) : short;
    return holding.length < FEWEST_WORDS ? [] : [dealer(random, holding)];
  });
  if (sources.length === 0) return inTurn(step.focus, brief, easy);
  const next = dealer(random, sources);
  return () => next()();
}

export function wordText(brief: WordBrief, length: number): string {
  const { step, random } = brief;
  const chosen =
    step.words && typeable(step.taught, chosenWords(step.words, brief));
  if (chosen && step.words === "patterns")
    return spaced(fill(length, inTurn(step.focus, brief, chosen)));
  const words = easyWords(brief);
  if (chosen === undefined)
    return spaced(fill(length, wordsOnNewKeys(brief, words)));
  // Early on, few of a land's own words can be typed.
  const others = shuffled(random, words).slice(
    0,
    Math.max(0, 4 * ENOUGH_WORDS - chosen.length),
  );
  return spaced(
    fill(length, dealer(random, [...new Set([...chosen, ...others])])),
  );
}

/** Each piece twice, so that the second is a movement and not a search. */
export function drillText(brief: WordBrief, length: number): string {
  const { focus } = brief.step;
  const short = easyWords(brief).filter((word) => word.length <= 4);
  const word = inTurn(focus, brief, short);
  const plain = focus.filter((key) => smallLetters(brief).includes(key));
  const pairs = fill(length, (at) => {
    const piece =
      at % 2 === 0 && plain.length > 0 ? groupOf(brief, plain) : word();
    return `${piece} ${piece}`;
  });
  return spaced(pairs);
}

const MOST_REACHED = 4;

/** Out to each key and home again, and then the keys among others. */
export function meetingText(brief: WordBrief, length: number): string {
  const { step, layout, texts, random } = brief;
  const printed = step.focus.filter((key) => key !== "\n");
  const first = shuffled(random, printed)
    .flatMap((key) =>
      printed.length > MOST_REACHED
        ? key + key.toLowerCase()
        : reaches(layout, key, step.taught).flatMap((reach) => [reach, reach]),
    )
    .filter((piece) => isWanted(piece, texts.unwanted));
  const plain = printed.filter((key) => smallLetters(brief).includes(key));
  const left = length - spaced(first).length;
  const groups =
    plain.length > 0 ? fill(left / 2, () => groupOf(brief, plain)) : [];
  const short = easyWords(brief).filter((word) => word.length <= 5);
  const words = fill(
    left - spaced(groups).length,
    inTurn(step.focus, brief, short),
  );
  return spaced([...first, ...groups, ...words]);
}
