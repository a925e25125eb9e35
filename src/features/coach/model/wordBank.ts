import type { Corpus } from "../../../core/courses/corpus";
import { pick, type Random } from "../../../core/random";

export type Words = Pick<Corpus, "commonest" | "words" | "unwanted"> & {
  /** For each of their letters that the layout lacks, the plain one that will do. */
  readonly bare?: ReadonlyMap<string, string>;
};

const LONGEST_WORD = 9;
/** With fewer everyday words than this, rarer ones join them. */
const ENOUGH_EVERYDAY = 40;
/** A word's count is taken to fall as 1 / (rank + this). */
const RANK_OFFSET = 20;

/** The words that some letters can spell, and how often their parts come up in running text. */
export class WordBank {
  static readonly #banks = new WeakMap<Words, WordBank>();
  readonly #all: readonly string[];
  readonly #everyday: readonly string[];
  readonly #holders = new Map<string, readonly string[]>();
  readonly #shares = new Map<string, number>();

  /** A learner's letters seldom change, so the last bank is kept. */
  static of(words: Words, letters: string): WordBank {
    const last = WordBank.#banks.get(words);
    const bank =
      last?.letters === letters ? last : new WordBank(words, letters);
    WordBank.#banks.set(words, bank);
    return bank;
  }

  private constructor(
    words: Words,
    readonly letters: string,
  ) {
    const accented = Array.from(words.bare ?? [], ([letter, key]) =>
      letters.includes(key) ? letter : "",
    ).join("");
    const isSpelled = new RegExp(
      `^[${letters}${accented}]{2,${LONGEST_WORD}}$`,
      "u",
    );
    this.#all = words.words.filter((word) => isSpelled.test(word));
    const everyday = words.commonest.filter((word) => isSpelled.test(word));
    this.#everyday = everyday.length < ENOUGH_EVERYDAY ? this.#all : everyday;

    const weightOf = (rank: number): number => 1 / (rank + RANK_OFFSET);
    const total = words.commonest.reduce(
      (sum, word, rank) => sum + weightOf(rank) * word.length,
      0,
    );
    for (const [rank, word] of words.commonest.entries()) {
      for (const part of [...Array.from(word), ...pairsIn(word)]) {
        this.#shares.set(
          part,
          (this.#shares.get(part) ?? 0) + weightOf(rank) / total,
        );
      }
    }
  }

  get size(): number {
    return this.#all.length;
  }

  /** A letter's or a pair's share of the keys of running text. */
  shareOf(part: string): number | undefined {
    return this.#shares.get(part);
  }

  /** Commoner words come more often. */
  everyday(random: Random): string {
    const span = (this.#everyday.length + RANK_OFFSET) / RANK_OFFSET;
    const rank = Math.floor(RANK_OFFSET * span ** random() - RANK_OFFSET);
    return this.#everyday[rank] ?? pick(random, this.#everyday);
  }

  any(random: Random): string {
    return pick(random, this.#everyday);
  }

  /** Any word that the letters spell, everyday or not. */
  anyAtAll(random: Random): string {
    return pick(random, this.#all);
  }

  /** The words that hold a part, everyday ones first. A part that starts with a space starts its word. */
  holding(part: string): readonly string[] {
    const holders =
      this.#holders.get(part) ??
      this.#all.filter((word) => ` ${word}`.includes(part));
    this.#holders.set(part, holders);
    return holders;
  }
}

export function pairsIn(word: string): string[] {
  const letters = Array.from(word);
  return letters.slice(1).map((letter, index) => `${letters[index]}${letter}`);
}
