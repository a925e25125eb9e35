import { record } from "../../browser/round/recorder";
import { toSave } from "../../engine/history/save";
import type { RoundActor } from "../../engine/round/machine";
import type { PlannedRound } from "./plan";

export function recordRounds(actor: RoundActor): () => void {
  return record<PlannedRound>(actor, {
    hasAttempt: ({ state }) => state.attempts > 0,
    toSave: (round, stamp) => toSave(round, round.plan.billing, stamp),
  });
}
