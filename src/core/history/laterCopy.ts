import { greater } from "../records/order";
import type { RoundSummary } from "./formats";

/** Two tabs can carry on one round, each counting its own revisions, so an ended copy beats any other. */
export function laterCopy<
  Round extends Pick<RoundSummary, "outcome" | "revision" | "tags">,
>(one: Round, other: Round): Round {
  return greater(one, other, ({ outcome, revision, tags }) => [
    Number(outcome !== "interrupted"),
    revision,
    // A page of an earlier release drops them.
    Number(tags !== undefined),
  ]);
}
