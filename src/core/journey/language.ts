import type { LandId } from "./lands";

/* All that a language gives the journey. */

/** A land that teaches letters. */
export interface LetterLand {
  /** What every layout has by its end, whatever its home row. The story is written in these. */
  readonly sure: string;
  /** How many keys it teaches, unless a layout needs more to be sure. */
  readonly count: number;
}

/** Which keys come when. It is small, since the start page needs it. */
export interface Syllabus {
  readonly language: string;
  /** The letters and first marks, in the order that they are taught after the home row. */
  readonly order: string;
  readonly letters: Readonly<
    Record<"wood" | "river" | "bay" | "caves", LetterLand>
  >;
  readonly stop: string;
  /** Four sets of punctuation, and six of symbols. `$` stands for the country's currency. */
  readonly marks: readonly string[];
  readonly symbols: readonly string[];
  /** How a mark stands among words (w) and numbers (n), where that differs from English: `k` is the mark itself. */
  readonly forms?: Readonly<Record<string, string>>;
  /** Five sets of common pairs and endings. */
  readonly patterns: readonly (readonly string[])[];
  /** Keys that are never taught: capitals that open no word, and what its usual keyboards lack. */
  readonly leftOut?: string;
  /** A number with a full stop is an ordinal, and need not end a sentence. */
  readonly hasOrdinalStop?: boolean;
  /** By the country that opens a layout's id. */
  readonly countries: Readonly<Partial<Record<string, Country>>>;
}

export interface Country {
  /** Which of the texts' `spellings` it uses. */
  readonly spelling: string;
  readonly currency?: string;
  /** How it writes an amount (n) with its sign ($), if not as the texts do. */
  readonly price?: string;
  /** In place of the syllabus's. */
  readonly leftOut?: string;
}

export interface Page {
  readonly title: string;
  /** The same event in different words, so that a second go is not the same text. */
  readonly tellings: readonly string[];
}

export interface Chapter {
  /** These two are read, and not typed. */
  readonly arrival: string;
  readonly farewell: string;
  readonly pages: readonly Page[];
}

export type Pool = "sentences" | "facts" | "riddles" | "jokes" | "specials";

export type LandTexts = Readonly<Partial<Record<Pool, readonly string[]>>> & {
  /** Parted by spaces. */
  readonly words: string;
};

export interface Texts {
  readonly tale: Readonly<Record<LandId, Chapter>>;
  readonly lands: Readonly<Record<LandId, LandTexts>>;
  /** In small letters, with no marks. */
  readonly phrases: readonly string[];
  /** Those that a child knows, the commonest first. */
  readonly words: readonly string[];
  /** Of people and places. Left out, they are the capitalised words inside sentences. */
  readonly names?: readonly string[];
  /** Letter sequences that a made-up drill must not contain. */
  readonly unwanted: readonly string[];
  /** For each spelling, the whole words that differ from the texts' own. */
  readonly spellings: Readonly<
    Record<string, Readonly<Record<string, string>>>
  >;
}
