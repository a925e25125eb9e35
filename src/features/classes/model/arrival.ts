import { addDays, dayAt, daysBetween } from "../../../core/days";
import type { PastRound } from "../../../core/history/past";
import { DAY, MINUTE } from "../../../core/time";
import type { DeviceClock } from "./requests";

/** A clock that is out by less than this is taken as right. */
const LEEWAY = 10 * MINUTE;
/** In days. */
const LONGEST_ROUND = 1000;

/** The date on a device's own calendar, at a moment by the server's clock. */
export function dayOn({ offset }: DeviceClock, at: number): string {
  return dayAt(Math.floor((at - offset * MINUTE) / DAY));
}

/**
 * The day on which a round was typed. A device whose clock is wrong as it sends was most likely as wrong
 * at the typing, and nothing is typed after it has arrived.
 */
export function checkedDay(
  round: PastRound,
  clock: DeviceClock,
  now: number,
): string {
  const error = now - clock.now;
  const claimed = ("lastDay" in round && round.lastDay) || round.day;
  const isWrong = Math.abs(error) > LEEWAY && round.startedAt <= clock.now;
  // A made-up date must not take the sum past what a date can hold.
  const lasted = Math.min(
    Math.max(daysBetween(round.day, claimed) || 0, 0),
    LONGEST_ROUND,
  );
  const began = Math.min(Math.max(round.startedAt + error, 0), now);
  const day = isWrong ? addDays(dayOn(clock, began), lasted) : claimed;
  const today = dayOn(clock, now);
  return day < today ? day : today;
}
