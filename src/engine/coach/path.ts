import type { RoundSummary } from "../history/formats";
import { MINUTE, ms, type Ms } from "../time";
import { reachesAccuracy, wpm } from "../typing/figures";
import type { Path } from "./coach";

export type Stage = NonNullable<RoundSummary["stage"]>;

export const CLOSING_TEST_SECONDS = 60;
const WARM_UP: Ms = ms(MINUTE);
const BEFORE_THE_TEST: Ms = ms(9 * MINUTE);
export const DAILY_TIME: Ms = ms(10 * MINUTE);
const MILESTONE_EVERY = 10;
const MILESTONE_ACCURACY = 0.9;
const SHORTEST_TEST: Ms = ms(MINUTE / 2);

export interface Today {
  /** Undefined once today's practice is done. */
  readonly stage: Stage | undefined;
  readonly practised: Ms;
}

export interface Milestone {
  readonly wpm: number;
  readonly kind: "step" | "old-speed" | "target";
  /** The round that first reached it. */
  readonly reachedIn: RoundSummary | undefined;
}

function isComplete({ outcome }: RoundSummary): boolean {
  return outcome !== "interrupted";
}

/** The speed at which the learner typed while still looking at the keys. */
export function oldSpeed(
  path: Path,
  rounds: readonly RoundSummary[],
): number | undefined {
  const test = rounds.find(
    (round) =>
      round.stage === "old-speed" &&
      isComplete(round) &&
      round.startedAt >= path.startedAt,
  );
  return test && wpm(test.tally);
}

/** How today's ten minutes stand, from the rounds played in them. */
export function todayOn(
  path: Path,
  rounds: readonly RoundSummary[],
  day: string,
): Today {
  const todays = rounds.filter(
    (round) => round.day === day && round.stage !== undefined,
  );
  const practised = ms(
    todays.reduce((sum, { tally }) => sum + tally.active, 0),
  );
  const stage = (): Stage | undefined => {
    if (path.looksAtKeys && oldSpeed(path, rounds) === undefined)
      return "old-speed";
    if (todays.some((round) => round.stage === "test" && isComplete(round)))
      return undefined;
    if (practised >= BEFORE_THE_TEST) return "test";
    return practised < WARM_UP ? "warm-up" : "work";
  };
  return { stage: stage(), practised };
}

/**
 * The tests that measure the way, oldest first: unpaused, accurate and on the whole alphabet. For
 * someone unlearning a habit only the daily ones count, since any other may be typed the old way.
 */
export function testsOn(
  path: Path,
  rounds: readonly RoundSummary[],
): RoundSummary[] {
  return rounds
    .filter(
      ({ source, record, stage, startedAt, tally }) =>
        source.kind === "test" &&
        record !== undefined &&
        (stage === "test" || !path.looksAtKeys) &&
        startedAt >= path.startedAt &&
        tally.active >= SHORTEST_TEST &&
        reachesAccuracy(tally, MILESTONE_ACCURACY),
    )
    .sort((a, b) => a.startedAt - b.startedAt);
}

export function milestonesOn(
  path: Path,
  rounds: readonly RoundSummary[],
): Milestone[] {
  const tests = testsOn(path, rounds);
  const old = oldSpeed(path, rounds);
  const at = (
    speed: number,
    kind: Milestone["kind"],
    least: number = speed,
  ): Milestone => ({
    wpm: speed,
    kind,
    reachedIn: tests.find(({ tally }) => Math.round(wpm(tally)) >= least),
  });
  const steps = Array.from(
    { length: Math.ceil(path.targetWpm / MILESTONE_EVERY) - 1 },
    (_, index) => at((index + 1) * MILESTONE_EVERY, "step"),
  );
  // The old speed has to be passed, not only matched.
  const passing =
    old === undefined
      ? []
      : [at(Math.round(old), "old-speed", Math.round(old) + 1)];
  return [...steps, ...passing, at(path.targetWpm, "target")].sort(
    (a, b) => a.wpm - b.wpm,
  );
}
