import type { TypingRound } from "../../../engine/history/save";
import { commonestMixUp } from "../../../engine/typing/mixUps";
import { countOf } from "../../../ui/figures/format";
import { keyName } from "../../../ui/keyboard/names";

const TIMES: readonly string[] = [
  "twice",
  "three times",
  "four times",
  "five times",
];

function quoted(input: string): string {
  return keyName(input) === input ? `“${input}”` : keyName(input);
}

/** One kind sentence about a round's mistakes. */
export function adviceOn({ plan, log, state }: TypingRound): string {
  if (state.errors === 0) return "Not one wrong key.";
  const mixUp = commonestMixUp(plan.setup, log);
  if (mixUp === undefined || mixUp.times === 1) {
    return state.errors === 1
      ? "Only one wrong key."
      : `You made ${countOf(state.errors, "slip")}.`;
  }
  const times = TIMES[mixUp.times - 2] ?? countOf(mixUp.times, "time");
  return `You typed ${quoted(mixUp.typed)} for ${quoted(mixUp.wanted)} ${times}.`;
}
