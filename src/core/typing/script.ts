export const SCHEME_NAMES = [
  "pinyin",
  "romaji",
  "telex",
  "inscript",
  "hangul",
] as const;
export type SchemeName = (typeof SCHEME_NAMES)[number];

/**
 * A bit of native text, and where its keys start. `sound` is what the keys spell, if that is not
 * what is shown: a character's reading. A piece that shows nothing goes on with the one before.
 */
export type Piece = readonly [start: number, shown: string, sound: string];

/** The native text that a passage's keys stand for. */
export interface Script {
  readonly scheme: SchemeName;
  /** Whether only the shown keys are right. */
  readonly isExact: boolean;
  readonly pieces: readonly Piece[];
  /** What the text means in English, from an index until the next. */
  readonly glosses: readonly (readonly [start: number, gloss: string])[];
  /** The characters that the scheme has no keys for. They are among the passage's asides. */
  readonly unspelled: string;
}

/** Tells apart the rules that a script's rounds are scored under. */
export function schemeTerms({ scheme, isExact }: Script): string {
  return isExact ? `${scheme} exact` : scheme;
}
