import { LADDER } from "../content/english/levels";
import type { LastPlace } from "../history/lastPlace";
import { between, dealer, pick, type Random } from "../random";
import { reachesAccuracy, type Tally } from "../typing/figures";
import { capitalised, type Vocabulary } from "./corpus";

/** Passed levels are stored as the lessons of a course with this id. */
export const LEVELS_ID = "levels";
export const LEVEL_ACCURACY = 0.8;

export interface Level {
  readonly number: number;
  readonly name: string;
  readonly words: number;
  readonly shortest: number;
  readonly longest: number;
  readonly from: keyof Vocabulary;
  readonly capitals?: boolean;
  readonly marks?: string;
  readonly numbers?: boolean;
}

export const LEVELS: readonly Level[] = LADDER.map((level, index) => ({
  ...level,
  number: index + 1,
}));

export function levelText(
  level: Level,
  vocabulary: Vocabulary,
  random: Random,
): string {
  const fits = ({ length }: string): boolean =>
    length >= level.shortest && length <= level.longest;
  const nextWord = dealer(random, vocabulary[level.from].filter(fits));
  let opensSentence = true;

  return Array.from({ length: level.words }, (_, index) => {
    if (level.numbers && index % 7 === 5)
      return String(between(random, 100, 9999));
    const hasCapital =
      level.capitals && (level.marks ? opensSentence : index % 2 === 0);
    const mark =
      level.marks && index % 3 === 1
        ? pick(random, Array.from(level.marks))
        : "";
    opensSentence = /[.?!]/.test(mark);
    return (hasCapital ? capitalised(nextWord()) : nextWord()) + mark;
  }).join(" ");
}

const FEWEST_WORDS = 20;

/** From one short list, in which some lengths may be rare. The nearest then make up the number. */
export function levelTextFrom(
  level: Level,
  common: readonly string[],
  random: Random,
): string {
  const distance = ({ length }: string): number =>
    Math.max(level.shortest - length, length - level.longest, 0);
  const words = common
    .filter((word) => level.capitals ?? word === word.toLowerCase())
    .toSorted((a, b) => distance(a) - distance(b))
    .filter((word, at) => at < FEWEST_WORDS || distance(word) === 0);
  const anyLength = { ...level, shortest: 1, longest: Infinity };
  return levelText(anyLength, { commonest: words, words }, random);
}

export function passesLevel(tally: Tally): boolean {
  return reachesAccuracy(tally, LEVEL_ACCURACY);
}

/** Leads on from the level last opened, or else from the highest passed. It never goes back for a skipped one. */
export function nextLevel(
  passed: ReadonlyMap<string, number>,
  last: LastPlace | undefined,
): Level | undefined {
  const isPassed = ({ number }: Level): boolean => passed.has(String(number));
  const opened = last?.kind === "levels" ? last.level : undefined;
  const from = opened ?? LEVELS.findLast(isPassed)?.number ?? 1;
  return LEVELS.find((level) => level.number >= from && !isPassed(level));
}
