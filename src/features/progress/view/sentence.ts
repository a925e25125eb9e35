import { plural, t } from "@lingui/core/macro";
import { daysBetween, type Day } from "../../../core/days";
import { roundedPercent } from "../../../core/typing/figures";
import { formatCount, formatPercent } from "../../../i18n/format";
import { formatDay } from "../../../i18n/phrases";
import type { Change, Proficiency } from "../model/change";

/** A smaller difference, in points, is chance. */
const SAME_ACCURACY = 1;
/** Practice any older than this is dated, and not passed off as today's. */
const RECENT_DAYS = 6;

function inLargerUnits(
  days: number,
): [weeks: number, months: number, years: number] {
  return [Math.round(days / 7), Math.round(days / 30), Math.round(days / 365)];
}

function timeAgo(days: number): string {
  const [weeks, months, years] = inLargerUnits(days);
  if (days < 7) return plural(days, { one: "a day ago", other: "# days ago" });
  if (days < 25)
    return plural(weeks, { one: "a week ago", other: "# weeks ago" });
  if (days < 350)
    return plural(months, { one: "a month ago", other: "# months ago" });
  return plural(years, { one: "a year ago", other: "# years ago" });
}

function timeBefore(days: number): string {
  const [weeks, months, years] = inLargerUnits(days);
  if (days < 7)
    return plural(days, { one: "a day before", other: "# days before" });
  if (days < 25)
    return plural(weeks, { one: "a week before", other: "# weeks before" });
  if (days < 350)
    return plural(months, { one: "a month before", other: "# months before" });
  return plural(years, { one: "a year before", other: "# years before" });
}

function comparison(
  now: Proficiency,
  before: Proficiency,
  then: string,
): string {
  const gain = Math.round(now.speed) - Math.round(before.speed);
  const points = roundedPercent(now.accuracy) - roundedPercent(before.accuracy);
  const speed = formatCount(Math.abs(gain));
  const accuracy = formatPercent(now.accuracy);
  const earlier = formatPercent(before.accuracy);
  if (points >= SAME_ACCURACY) {
    if (gain === 0)
      return t`As fast as ${then}, and more accurate: ${accuracy}, up from ${earlier}.`;
    return gain > 0
      ? t`${speed} WPM faster than ${then}, and more accurate: ${accuracy}, up from ${earlier}.`
      : t`${speed} WPM slower than ${then}, but more accurate: ${accuracy}, up from ${earlier}.`;
  }
  if (points <= -SAME_ACCURACY) {
    if (gain === 0)
      return t`As fast as ${then}, but less accurate: ${accuracy}, down from ${earlier}.`;
    return gain > 0
      ? t`${speed} WPM faster than ${then}, but less accurate: ${accuracy}, down from ${earlier}.`
      : t`${speed} WPM slower than ${then}, and less accurate: ${accuracy}, down from ${earlier}.`;
  }
  if (gain === 0) return t`As fast as ${then}, at the same accuracy.`;
  return gain > 0
    ? t`${speed} WPM faster than ${then}, at the same accuracy.`
    : t`${speed} WPM slower than ${then}, at the same accuracy.`;
}

function proficiencyInWords(now: Proficiency): string {
  const [speed, accuracy] = [
    formatCount(now.speed),
    formatPercent(now.accuracy),
  ];
  return t`${speed} WPM at ${accuracy} accuracy.`;
}

function recentChange({ now, before }: Change, today: Day): string {
  if (before === undefined) {
    const advice = t`Practise on another day to see what changes.`;
    return `${proficiencyInWords(now)} ${advice}`;
  }
  const days = daysBetween(before.day, today);
  const then = days === 1 ? t`yesterday` : timeAgo(days);
  return comparison(now, before, then);
}

function datedChange({ now, before, day }: Change): string {
  const change = before
    ? comparison(now, before, timeBefore(daysBetween(before.day, day)))
    : proficiencyInWords(now);
  return t`Up to ${{ date: formatDay(day, "full") }}: ${change}`;
}

export function changeInWords(change: Change, today: Day): string {
  return daysBetween(change.day, today) <= RECENT_DAYS
    ? recentChange(change, today)
    : datedChange(change);
}
