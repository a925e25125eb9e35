import { replay } from "../round/replay";
import { typing, type TypingSetup } from "./typing";

export interface MixUp {
  readonly wanted: string;
  readonly typed: string;
  readonly times: number;
}

/** The wrong key that was most often typed for a right one. */
export function commonestMixUp(
  setup: TypingSetup,
  log: string,
): MixUp | undefined {
  const times = new Map<string, number>();
  let commonest: MixUp | undefined;
  replay(typing, setup, log, ({ state: { attempt } }, entry) => {
    if (
      entry.mark !== undefined ||
      attempt?.wanted === undefined ||
      attempt.isRight
    )
      return;
    const { wanted, typed } = attempt;
    const count = (times.get(wanted + typed) ?? 0) + 1;
    times.set(wanted + typed, count);
    if (count > (commonest?.times ?? 0))
      commonest = { wanted, typed, times: count };
  });
  return commonest;
}
