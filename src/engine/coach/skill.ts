import * as v from "valibot";

export const DAY = 86_400_000;

export const skillFormat = v.object({
  /** Timed presses, and the sum of their log times against the usual. Old ones count for less. */
  timed: v.number(),
  slowness: v.number(),
  tries: v.number(),
  misses: v.number(),
  /** Every press ever, however old. */
  presses: v.number(),
  seenAt: v.number(),
  /** Set once it has been weak: how many checks it has passed since, and when the next is due. */
  check: v.optional(v.object({ passed: v.number(), dueAt: v.number() })),
});

/** What is known of one key, pair or word. */
export type Skill = v.InferOutput<typeof skillFormat>;

export interface Estimate {
  /** Its time against the learner's usual: 2 is twice as long. */
  readonly ratio: number;
  readonly missRate: number;
  /** From 0 to 1. It grows with presses, and falls while it goes unseen. */
  readonly sureness: number;
}

export const UNSEEN: Skill = {
  timed: 0,
  slowness: 0,
  tries: 0,
  misses: 0,
  presses: 0,
  seenAt: 0,
};

const KEPT_OF_TIMES = 0.965;
const KEPT_OF_TRIES = 0.975;
/** No one press counts as more than this many times the usual, or less than its inverse. */
const MOST_SLOW = 2.6;
/** An estimate starts as if this many ordinary presses had been seen. */
const ASSUMED_TIMES = 3;
const ASSUMED_TRIES = 12;
const HALF_FORGOTTEN_AFTER = 45 * DAY;
const CHECK_AFTER_DAYS: readonly number[] = [1, 3, 7, 16, 35];

export function slownessOf(time: number, usualTime: number): number {
  return Math.log(
    Math.min(Math.max(time / usualTime, 1 / MOST_SLOW), MOST_SLOW),
  );
}

function keptAfter(skill: Skill, at: number): number {
  return 0.5 ** (Math.max(0, at - skill.seenAt) / HALF_FORGOTTEN_AFTER);
}

export function withPress(
  skill: Skill,
  slowness: number | undefined,
  isMiss: boolean,
  at: number,
): Skill {
  const kept = keptAfter(skill, at);
  const keptOfTimes = slowness === undefined ? kept : kept * KEPT_OF_TIMES;
  return {
    check: skill.check,
    timed: skill.timed * keptOfTimes + Number(slowness !== undefined),
    slowness: skill.slowness * keptOfTimes + (slowness ?? 0),
    tries: skill.tries * kept * KEPT_OF_TRIES + 1,
    misses: skill.misses * kept * KEPT_OF_TRIES + Number(isMiss),
    presses: skill.presses + 1,
    seenAt: at,
  };
}

/** Starts from what is expected, and moves towards what was seen as the presses add up. */
export function estimate(
  skill: Skill,
  expected: Omit<Estimate, "sureness">,
  at: number,
): Estimate {
  const kept = keptAfter(skill, at);
  const weight = skill.timed * kept + ASSUMED_TIMES;
  return {
    ratio: Math.exp(
      (skill.slowness * kept + ASSUMED_TIMES * Math.log(expected.ratio)) /
        weight,
    ),
    missRate:
      (skill.misses * kept + ASSUMED_TRIES * expected.missRate) /
      (skill.tries * kept + ASSUMED_TRIES),
    sureness: 1 - ASSUMED_TIMES / weight,
  };
}

/** A weakness is checked again after a day, and then at longer and longer intervals. */
export function withCheck(skill: Skill, isWeak: boolean, at: number): Skill {
  const { check, ...unchecked } = skill;
  if (!isWeak && (check === undefined || at < check.dueAt)) return skill;
  const passed = isWeak ? 0 : (check?.passed ?? 0) + 1;
  const days = CHECK_AFTER_DAYS[passed];
  return days === undefined
    ? unchecked
    : { ...unchecked, check: { passed, dueAt: at + days * DAY } };
}
