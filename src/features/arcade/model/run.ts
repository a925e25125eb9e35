import type { Stroke } from "../../../core/review/strokes";
import type { Moment } from "../../../core/round/activity";
import { countCharacters } from "../../../core/typing/fold";
import { eased, paceAfter } from "./pace";

/** For each key of a target, by whether it was typed with no slip. */
export const POINTS = { clean: 10, slipped: 2 } as const;
/** So many right keys in a row raise the multiplier by one. */
export const STREAK_STEP = 10;
export const MOST_MULTIPLIER = 3;

/** A first go at a key. */
interface Go extends Omit<Stroke, "index"> {
  readonly opensTarget: boolean;
}

/** The count that every game of the arcade keeps. A target is one key or one word. */
export interface Run {
  readonly attempts: number;
  readonly errors: number;
  readonly score: number;
  readonly rightKeys: number;
  readonly streak: number;
  readonly done: number;
  readonly lost: number;
  readonly pace: number;
  /** How much of the target in hand has been typed, and with how many wrong keys. */
  readonly typed: string;
  readonly slips: number;
  /** Whether the key that is wanted now has been missed already. */
  readonly isRetrying: boolean;
  /** Whether the last key was a wrong one. */
  readonly isAmiss: boolean;
  readonly lastRightAt?: number;
  readonly lastGo?: Go;
  /** What the last target that was done scored. */
  readonly lastPoints: number;
  /** Each key that was missed at the first go. */
  readonly missed: string;
}

const EMPTY_HANDED = { typed: "", slips: 0, isRetrying: false } as const;

export function newRun(pace: number): Run {
  return {
    ...EMPTY_HANDED,
    attempts: 0,
    errors: 0,
    score: 0,
    rightKeys: 0,
    streak: 0,
    done: 0,
    lost: 0,
    pace,
    isAmiss: false,
    lastPoints: 0,
    missed: "",
  };
}

export function multiplierOf({ streak }: Run): number {
  return Math.min(MOST_MULTIPLIER, 1 + Math.floor(streak / STREAK_STEP));
}

export function nextKeyOf(
  { typed }: Run,
  target: string | undefined,
): string | undefined {
  const [key] = target?.slice(typed.length) ?? "";
  return key;
}

/** `target` is undefined where nobody can tell which was meant, and then no key is blamed. */
export function withKey(
  run: Run,
  target: string | undefined,
  input: string,
  { active, isResuming }: Moment,
): Run {
  const key = nextKeyOf(run, target);
  const isRight = input === key;
  const since = isResuming ? undefined : run.lastRightAt;
  const wait = since === undefined ? undefined : active - since;
  const after = isResuming ? undefined : Array.from(run.typed).at(-1);
  // A word's first key also takes the time to read it.
  const isFair =
    isRight && !run.isAmiss && (after !== undefined || target === key);
  const isFirstGo = key !== undefined && !run.isRetrying;
  const tried: Run = {
    ...run,
    attempts: run.attempts + 1,
    isAmiss: !isRight,
    isRetrying: !isRight && key !== undefined,
    lastGo: isFirstGo
      ? {
          key,
          after,
          typedInstead: isRight ? undefined : input,
          time: (isFair && wait) || undefined,
          opensTarget: run.typed === "",
        }
      : run.lastGo,
  };
  if (!isRight)
    return {
      ...tried,
      errors: run.errors + 1,
      slips: run.slips + 1,
      streak: 0,
      lastRightAt: since,
      missed: isFirstGo ? run.missed + key : run.missed,
    };
  return {
    ...tried,
    rightKeys: run.rightKeys + 1,
    streak: run.streak + 1,
    typed: run.typed + input,
    lastRightAt: active,
    pace:
      wait === undefined ? run.pace : paceAfter(run.pace, wait, run.rightKeys),
  };
}

/** Scores the target in hand. A clean one counts `worth` times over. */
export function withTargetDone(run: Run, worth: number = 1): Run {
  const each =
    run.slips === 0 ? POINTS.clean * multiplierOf(run) * worth : POINTS.slipped;
  const lastPoints = each * countCharacters(run.typed);
  return {
    ...run,
    ...EMPTY_HANDED,
    done: run.done + 1,
    score: run.score + lastPoints,
    lastPoints,
  };
}

/** It counts as one miss, or else a round could be passed by letting everything go. */
export function withTargetLost(run: Run, wasInHand: boolean): Run {
  return {
    ...run,
    ...(wasInHand && { ...EMPTY_HANDED, isAmiss: false }),
    attempts: run.attempts + 1,
    errors: run.errors + 1,
    lost: run.lost + 1,
    streak: 0,
    pace: eased(run.pace),
  };
}
