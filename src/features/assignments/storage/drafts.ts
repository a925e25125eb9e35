import { loadJournals } from "../../../platform/storage/history";
import type { Assignment } from "../model/assignment";
import { draftFrom, roundsToHandIn, type Draft } from "../model/draft";
import type { Go } from "../model/goes";

export async function draftOf(
  assignment: Assignment,
  go: Go,
): Promise<Draft | undefined> {
  const ids = roundsToHandIn(go).map(({ id }) => id);
  return draftFrom(assignment, go, await loadJournals(ids));
}
