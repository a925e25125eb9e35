import { MINUTE, ms, SECOND, type Ms } from "../time";
import {
  KEYS_PER_WORD,
  reachesAccuracy,
  reachesSpeed,
  type Tally,
} from "../typing/figures";

/** What makes a test harder. None of them changes how a key is scored. */
export interface Conditions {
  readonly stopsOnWord?: boolean;
  readonly hasNoWayBack?: boolean;
  readonly isBlind?: boolean;
  readonly failsOnError?: boolean;
  readonly leastWpm?: number;
  /** From 1 to 100. */
  readonly leastPercent?: number;
}

export type Failure = "error" | "accuracy" | "speed" | "silence";

/** A floor is not judged before this, unless the test ends sooner. */
export const FAIR_START = { seconds: 10, keys: 50 } as const;
export const LEAST_WPM = { least: 1, most: 300 } as const;
export const LEAST_PERCENT = { least: 1, most: 100 } as const;

/** What the last key has failed, if anything. */
export function failureAtKey(
  { failsOnError, leastPercent }: Conditions,
  tally: Tally,
): Failure | undefined {
  if (failsOnError && tally.errors > 0) return "error";
  const isJudged = leastPercent && tally.attempts >= FAIR_START.keys;
  return isJudged && !reachesAccuracy(tally, leastPercent / 100)
    ? "accuracy"
    : undefined;
}

/** What a test that is over has failed, if anything. */
export function failureAtEnd(
  conditions: Conditions,
  tally: Tally,
): Failure | undefined {
  const { leastWpm = 0, leastPercent = 0 } = conditions;
  const failure = failureAtKey(conditions, tally);
  if (failure) return failure;
  // A round of under a second has no speed.
  if (tally.active >= SECOND && !reachesSpeed(tally, leastWpm)) return "speed";
  return reachesAccuracy(tally, leastPercent / 100) ? undefined : "accuracy";
}

/** Why a lost test was lost. Only a silence leaves no trace in its figures. */
export function causeOfLoss(conditions: Conditions, tally: Tally): Failure {
  return failureAtEnd(conditions, tally) ?? "silence";
}

/** The first millisecond at which so many right characters would be shown as slower than a floor. */
export function tooSlowAt(correct: number, leastWpm: number): Ms {
  const lastsUntil = (correct * MINUTE) / (KEYS_PER_WORD * (leastWpm - 0.5));
  return ms(Math.max(FAIR_START.seconds * SECOND, Math.floor(lastsUntil) + 1));
}
