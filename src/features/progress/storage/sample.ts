import { loadJournals } from "../../../platform/storage/history";
import { strokesOf, type PastRound } from "../../../core/history/past";
import type { Stroke } from "../../../core/review/strokes";

export interface Sample {
  readonly strokes: readonly Stroke[];
  /** How many rounds they come from. */
  readonly rounds: number;
}

const BATCH = 16;

const scored = new WeakMap<PastRound, readonly Stroke[]>();

/** Undefined for a round that has no record of its keys. */
export function layoutOfKeys({
  activity,
  source,
  layout,
}: PastRound): string | undefined {
  if (activity === "game") return layout;
  return source.kind === "monkeytype" ? undefined : (layout ?? "us");
}

export function withKeys(
  rounds: readonly PastRound[],
  layout: string | undefined,
): PastRound[] {
  return rounds.filter((round) => layoutOfKeys(round) === layout);
}

/** The strokes of whole rounds, from the first given onwards, until there are enough. */
export async function sampleOf(
  rounds: readonly PastRound[],
  enough: number,
): Promise<Sample> {
  const taken: (readonly Stroke[])[] = [];
  let count = 0;
  while (taken.length < rounds.length && count < enough) {
    const batch = rounds.slice(taken.length, taken.length + BATCH);
    const journals = await loadJournals(
      batch.filter((round) => !scored.has(round)).map(({ id }) => id),
    );
    for (const round of batch) {
      if (count >= enough) break;
      const journal = journals.find(({ id }) => id === round.id);
      const strokes = scored.get(round) ?? (journal ? strokesOf(journal) : []);
      scored.set(round, strokes);
      taken.push(strokes);
      count += strokes.length;
    }
  }
  return { strokes: taken.flat(), rounds: taken.length };
}
