import type { PastRound } from "../../../core/history/past";
import { proseTestAt } from "../../../core/links/proseLink";
import { shuffled, type Random } from "../../../core/random";
import type { ProseLanguage } from "../../../core/tests/prose";
import { piecesOf, piecesOfTest, seedsIn, type PieceAt } from "./pieces";

/** How much of a seed's text someone has met, and when. */
export interface Reading {
  readonly seed: string;
  readonly characters: number;
  readonly at: number;
}

/** What is on the page beyond the last key. */
const IN_VIEW = 400;

export function readingsIn(
  rounds: readonly PastRound[],
  language?: ProseLanguage,
): Reading[] {
  return rounds.flatMap((round) => {
    if (round.activity !== "typing" || round.source.kind !== "test") return [];
    const test = proseTestAt(round.source.href);
    if (test?.seed === undefined || test.language !== language) return [];
    const { correct, uncorrected } = round.tally;
    // A word that is left early also passes over its space, which no count holds.
    const characters = correct + 2 * uncorrected + IN_VIEW;
    return [{ seed: test.seed, characters, at: round.startedAt }];
  });
}

/** For a text that is still on the page, and may not be stored yet. */
export function inView(seed: string): Reading {
  return { seed, characters: IN_VIEW, at: Number.MAX_SAFE_INTEGER };
}

const nameOf = ({ list, index }: PieceAt): string => `${list} ${index}`;

/** The seed whose text runs longest on pieces that were never met, or else opens with those met longest ago. */
export function freshestSeed(
  readings: readonly Reading[],
  seconds: number,
  random: Random,
  language?: ProseLanguage,
): string {
  const lastMet = new Map<string, number>();
  for (const { seed, characters, at } of readings)
    for (const name of piecesOf(seed, characters, language).map(nameOf))
      lastMet.set(name, Math.max(at, lastMet.get(name) ?? 0));

  return shuffled(random, seedsIn(language))
    .map((seed) => ({
      seed,
      times: piecesOfTest(seed, seconds, language).map(
        (piece) => lastMet.get(nameOf(piece)) ?? 0,
      ),
    }))
    .reduce((best, other) => {
      const lead = other.times
        .map((time, place) => time - (best.times[place] ?? 0))
        .find((difference) => difference !== 0);
      return lead !== undefined && lead < 0 ? other : best;
    }).seed;
}
