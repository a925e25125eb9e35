import { grouped } from "../grouped";
import { isOwners } from "../history/guests";
import type { PastRound } from "../history/past";
import { SECOND } from "../time";
import type { GameRound } from "./formats";
import { netKph, type Keyed } from "./keyed";

/** A round of data entry that was typed to its end. */
export interface KeyedRound extends Pick<GameRound, "id" | "day" | "pauses"> {
  readonly keyed: Keyed;
  /** A test's length. Nothing else ends by the clock. */
  readonly seconds?: number;
}

export function keyedRoundsIn(rounds: readonly PastRound[]): KeyedRound[] {
  return rounds.flatMap((round) => {
    if (round.activity !== "game" || !isOwners(round)) return [];
    const { id, day, pauses, outcome, active, tally } = round;
    if (!tally.keyed || outcome === "interrupted" || active < SECOND) return [];
    const seconds =
      outcome === "timed-out" ? Math.round(active / SECOND) : undefined;
    return { id, day, pauses, seconds, keyed: tally.keyed };
  });
}

export function setsBest({
  seconds,
  pauses,
  keyed,
}: Omit<KeyedRound, "id" | "day">): boolean {
  return seconds !== undefined && !pauses && keyed.net > 0;
}

/** Of rounds that are newest first, the first to reach the highest net speed for each length of test, shortest first. */
export function keyedBests(rounds: readonly KeyedRound[]): KeyedRound[] {
  return [...grouped(rounds.filter(setsBest), ({ seconds }) => seconds)]
    .sort(([a = 0], [b = 0]) => a - b)
    .map(([, same]) =>
      same.reduce((best, one) =>
        netKph(one.keyed) >= netKph(best.keyed) ? one : best,
      ),
    );
}
