import type { Query } from "../links/values";
import type { Rule } from "../typing/typing";
import type { Length } from "./lengths";

export const LISTS = [200, 1000, 5000] as const;
export const EXTRAS = ["capitals", "punctuation", "numbers"] as const;
/** For a test whose text is stored or runs out: a teacher's, prose and ten-key. */
export const SECONDS = { least: 1, most: 600 } as const;
export const ANY_SECONDS = { least: 1, most: 3600 } as const;
export const WORDS = { least: 1, most: 5000 } as const;
export const CONDITIONS = [
  "stop",
  "back",
  "blind",
  "fail",
  "minwpm",
  "minaccuracy",
] as const;

export type Extra = (typeof EXTRAS)[number];

export interface Test {
  readonly mode: "seconds" | "words" | "passage" | "code";
  /** The seconds or the words; or the number of the passage or snippet, where 0 is any. */
  readonly amount: number;
  /** Names another list of passages. */
  readonly length?: Length;
  /** The language of its words, if not English, and the layout that its link names. Both are read outside the first script. */
  readonly typedIn?: string;
  readonly layout?: string;
  readonly list: (typeof LISTS)[number];
  readonly extras: readonly Extra[];
  readonly rule: Rule;
  readonly isBare: boolean;
  readonly seed: string | undefined;
  /** Its text has been typed before, so it sets no record. */
  readonly isRepeat: boolean;
  /** As its link has them. `conditionsLink.ts` reads them, outside the first script. */
  readonly conditions: Query;
}

export const USUAL_TEST: Test = {
  mode: "seconds",
  amount: 30,
  list: 200,
  extras: [],
  rule: "free",
  isBare: false,
  seed: undefined,
  isRepeat: false,
  conditions: [],
};

export function isOfWords({ mode }: Test): boolean {
  return mode === "seconds" || mode === "words";
}
