import { MINUTE } from "../../../core/time";

/* A pace is the player's time for a key, in milliseconds. */

/** Eight words a minute, for someone of whom nothing is known. */
export const FIRST_PACE = 1500;

const QUICKEST = 100;
const SLOWEST = 6000;
/** A longer wait was a look out of the window, and says no more than this one. */
const LONGEST_WAIT = 3;
const LEAST_WEIGHT = 0.12;
const EASING = 1.25;
const USUAL = { time: 1.5 * MINUTE, least: 40, most: 240, step: 10 } as const;

export function bounded(pace: number): number {
  return Math.round(Math.min(SLOWEST, Math.max(QUICKEST, pace)));
}

/** The first few keys move it far, so that a wrong guess is soon put right. */
export function paceAfter(pace: number, wait: number, keys: number): number {
  const weight = Math.max(LEAST_WEIGHT, 1 / (keys + 1));
  return bounded(pace + weight * (Math.min(wait, LONGEST_WAIT * pace) - pace));
}

/** After something has got away. */
export function eased(pace: number): number {
  return bounded(pace * EASING);
}

/** The keys in a round of about a minute and a half. */
export function lengthFor(pace: number): number {
  const keys = Math.round(USUAL.time / pace / USUAL.step) * USUAL.step;
  return Math.min(USUAL.most, Math.max(USUAL.least, keys));
}
