import type { RoundSummary } from "../../../core/history/formats";

/** The fastest round of each kind, in the order in which the kinds first appear. */
export function personalBests(rounds: readonly RoundSummary[]): RoundSummary[] {
  const bests = new Map<string, RoundSummary>();
  for (const round of rounds) {
    const { record } = round;
    if (record === undefined) continue;
    if (record.wpm > (bests.get(record.kind)?.record?.wpm ?? -1))
      bests.set(record.kind, round);
  }
  return [...bests.values()];
}
