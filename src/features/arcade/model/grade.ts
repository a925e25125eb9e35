import {
  GOOD_ACCURACY,
  MOST_STARS,
  PASSING_ACCURACY,
} from "../../../core/courses/stars";
import type { ArcadeProgress } from "./formats";
import type { ArcadeRules, ArcadeState } from "./game";
import type { Run } from "./run";

export interface ArcadeGrade {
  readonly stars: number;
  /** The accuracy that the next star needs, if that is what it needs. */
  readonly accuracyNeeded?: number;
}

/** Under this, the keys were guessed at, and their times are nobody's speed. */
const IN_EARNEST = 0.75;

function accuracyOf({ attempts, errors }: Run): number {
  return attempts === 0 ? 0 : (attempts - errors) / attempts;
}

/** Accuracy earns the first two stars, as in a lesson. The game's own aim earns the third. */
export function gradeOf<State extends ArcadeState>(
  rules: ArcadeRules<State>,
  state: State,
): ArcadeGrade {
  const { passMark = PASSING_ACCURACY } = state.content.order;
  const accuracy = accuracyOf(state.run);
  if (accuracy < passMark) return { stars: 0, accuracyNeeded: passMark };
  if (accuracy < GOOD_ACCURACY)
    return { stars: 1, accuracyNeeded: GOOD_ACCURACY };
  return { stars: rules.isWon(state) ? MOST_STARS : MOST_STARS - 1 };
}

/** What a finished round leaves for the next. */
export function afterRound<State extends ArcadeState>(
  before: ArcadeProgress,
  rules: ArcadeRules<State>,
  state: State,
): ArcadeProgress {
  const { run } = state;
  const best = Math.max(before.bests[rules.name] ?? 0, run.score);
  return {
    ...before,
    bests: { ...before.bests, [rules.name]: best },
    ...(accuracyOf(run) >= IN_EARNEST && {
      pace: run.pace,
      lastRace: rules.raceOf?.(state) ?? before.lastRace,
    }),
  };
}
