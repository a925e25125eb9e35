import { grouped } from "../grouped";
import { isOwners } from "../history/guests";
import type { PastRound } from "../history/past";
import type { ImeLanguage } from "../tests/inputMethods";
import { MINUTE, SECOND, type Ms } from "../time";
import type { GameRound } from "./formats";
import type { Written } from "./written";

/** The counts behind one round's characters a minute. */
export interface Committed {
  readonly language: ImeLanguage;
  /** The same for any two tests that may be compared. */
  readonly kind: string;
  /** The characters that stand right in the text. */
  readonly right: number;
  readonly active: Ms;
}

export interface CommittedRound extends GameRound {
  readonly committed: Committed;
}

export function charactersAMinute({
  right,
  active,
}: Pick<Written, "right" | "active">): number {
  return active < SECOND ? 0 : (right * MINUTE) / active;
}

export function committedIn(round: PastRound): Committed | undefined {
  return round.activity === "game" ? round.tally.committed : undefined;
}

/** Those that were typed to their end, and have a speed. */
export function committedRoundsIn(
  rounds: readonly PastRound[],
): CommittedRound[] {
  return rounds.flatMap((round) => {
    if (round.activity !== "game" || !isOwners(round)) return [];
    const { committed } = round.tally;
    return committed &&
      round.outcome !== "interrupted" &&
      charactersAMinute(committed) > 0
      ? { ...round, committed }
      : [];
  });
}

/** Of rounds that are newest first, the first to reach the highest speed of each kind with no pause. */
export function committedBests(
  rounds: readonly CommittedRound[],
): CommittedRound[] {
  const unbroken = rounds.filter(({ pauses }) => !pauses);
  return [...grouped(unbroken, ({ committed }) => committed.kind)].map(
    ([, same]) =>
      same.reduce((best, one) =>
        charactersAMinute(one.committed) >= charactersAMinute(best.committed)
          ? one
          : best,
      ),
  );
}
