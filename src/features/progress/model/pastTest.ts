import type { RoundSummary } from "../../../core/history/formats";
import type { PastJournal, PastRound } from "../../../core/history/past";
import { setupOf } from "../../../core/history/save";
import { replay } from "../../../core/round/replay";
import { typing } from "../../../core/typing/typing";

export type PastTest = RoundSummary & { source: { kind: "test" } };

/** A test that was typed to its end and not failed, and so has a certificate. */
export function isPastTest(round: PastRound): round is PastTest {
  return (
    round.source.kind === "test" &&
    round.outcome !== "interrupted" &&
    round.outcome !== "lost"
  );
}

/** Undefined if the journal is missing or damaged. */
export function pausesIn(journal: PastJournal | undefined): number | undefined {
  if (journal?.activity !== "typing") return undefined;
  try {
    return replay(typing, setupOf(journal), journal.log).pauses;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
