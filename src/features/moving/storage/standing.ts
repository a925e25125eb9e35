import { strokesOf, type PastRound } from "../../../core/history/past";
import { loadJournals, loadRounds } from "../../../platform/storage/history";
import { courseOf } from "../model/marks";
import type { Move } from "../model/move";
import { missesByKey, type KeyMisses } from "../model/slips";
import { oldSpeedOf, roundsOfMove, type OldSpeed } from "../model/speeds";
import { isUnderWay, loadMarks } from "./marks";

/** How far someone has come with a move. */
export interface Standing {
  readonly marks: readonly string[];
  /** Newest first. */
  readonly rounds: readonly PastRound[];
  readonly old: OldSpeed | undefined;
  /** In the latest rounds only, so that a habit that has gone stops steering. */
  readonly misses: readonly KeyMisses[];
  readonly isUnderWay: boolean;
}

const ROUNDS_HEEDED = 10;

export async function loadStanding(move: Move): Promise<Standing> {
  const [{ values: all }, marks] = await Promise.all([
    loadRounds(),
    loadMarks(courseOf(move)),
  ]);
  const rounds = roundsOfMove(move, all);
  const journals = await loadJournals(
    rounds
      .filter((round) => round.activity === "typing" && !round.rules.scheme)
      .slice(0, ROUNDS_HEEDED)
      .map(({ id }) => id),
  );
  return {
    marks,
    rounds,
    old: oldSpeedOf(move, all, marks),
    misses: missesByKey(move, journals.flatMap(strokesOf)),
    isUnderWay: await isUnderWay({ from: move.from.id, to: move.to.id }),
  };
}
