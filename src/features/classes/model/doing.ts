import { activeTime, type Round } from "../../../core/round/round";
import { silenceAt } from "../../../core/round/clock";
import { SECOND, type Instant } from "../../../core/time";
import { asScored, isSoloTyping } from "../../../core/typing/conditioned";
import { accuracy, tallyOf, wpm } from "../../../core/typing/figures";
import { typing, type TypingState } from "../../../core/typing/typing";
import type { Doing } from "./live";

const STUCK = { misses: 3, silence: 8 * SECOND } as const;

export interface Sight {
  readonly round: Round;
  readonly title: string;
  readonly isOwnMaterial: boolean;
  /** It is paused, or its window is behind another. */
  readonly isLeft: boolean;
}

/** What a teacher is told of a round that is on a pupil's page. */
export function doingIn(
  { round, title, isOwnMaterial, isLeft }: Sight,
  now: Instant,
): Doing {
  const isUnderway =
    !isLeft && round.outcome === null && round.clock.hasStarted;
  const isRunning = isUnderway && round.clock.since !== null;
  const told = { title: isOwnMaterial ? "" : title.slice(0, 120) };
  if (!isSoloTyping(round.plan.activity))
    return { ...told, presence: isRunning ? "typing" : "away" };

  const state = asScored(round.state as TypingState);
  const isStuck =
    (isUnderway && state.missesInARow >= STUCK.misses) ||
    (isRunning && silenceAt(round.clock, now) >= STUCK.silence);
  const presence = isStuck ? "stuck" : isRunning ? "typing" : "away";
  if (isOwnMaterial || state.attempts === 0) return { ...told, presence };
  const tally = tallyOf(state, activeTime(round, now));
  const missed = state.missesInARow > 0 ? state.attempt?.wanted : undefined;
  return {
    ...told,
    presence,
    wpm: Math.round(wpm(tally)),
    accuracy: accuracy(tally) ?? undefined,
    key: isStuck ? (missed ?? typing.expected?.(state)) : undefined,
  };
}
