import { readResults, type Problem } from "../files/readResults";
import { pilesIn, type Pile } from "../files/resultFiles";
import type { Received } from "../model/keptResult";
import { addResults, type Added } from "./addResults";
import { loadBookToAdd } from "./bookParts";

export interface Marked extends Added {
  readonly problems: readonly Problem[];
}

/** One promise from file to gradebook, so a teacher who leaves the screen midway loses nothing. */
export async function markAndAdd(
  sources: readonly (File | Pile)[],
  report: (share: number) => void,
): Promise<Marked> {
  const piles = await Promise.all(
    sources.map(async (one) => (one instanceof File ? pilesIn(one) : [one])),
  );
  const { opened, problems } = await readResults(piles.flat(), report);
  // Marking takes a while, and the gradebook may have changed since it was drawn.
  return { ...addResults(await loadBookToAdd(opened), opened), problems };
}

export async function bringBack(deleted: readonly Received[]): Promise<Marked> {
  return {
    ...addResults(await loadBookToAdd(deleted), deleted, { restores: true }),
    problems: [],
  };
}
