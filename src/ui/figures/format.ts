import { SECOND, type Ms } from "../../engine/time";
import { roundedPercent } from "../../engine/typing/figures";

const NO_FIGURE = "–";

export function formatPercent(
  share: number | null,
  decimals: 0 | 1 = 1,
): string {
  return share === null ? NO_FIGURE : `${roundedPercent(share, decimals)}%`;
}

const wholeNumber = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export function formatCount(count: number): string {
  return wholeNumber.format(count);
}

export function countOf(count: number, thing: string): string {
  return `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** As on a stopwatch: 0:07, 12:30, 1:02:03. */
export function formatClock(time: Ms): string {
  const seconds = Math.floor(time / SECOND);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (part: number): string =>
    String(part % 60).padStart(2, "0");
  const start =
    minutes < 60
      ? minutes
      : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** As in a sentence: 7.5 s, 12 min 30 s, 3 h 2 min. */
export function formatDuration(time: Ms): string {
  const tenths = Math.round(time / 100);
  if (tenths < 600) return `${tenths / 10} s`;
  const seconds = Math.round(time / SECOND);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** "twice as long", "1.4 times as long" */
export function formatTimesAsLong(ratio: number): string {
  const times = Math.round(ratio * 10) / 10;
  return `${times === 2 ? "twice" : `${times} times`} as long`;
}

const DAY_FORMS = {
  day: { day: "numeric" },
  full: { day: "numeric", year: "numeric" },
  month: { year: "numeric" },
  monthAlone: {},
} as const;
const dayForms = new Map<string, Intl.DateTimeFormat>();

/** A YYYY-MM-DD day, as "25 Dec", "25 Dec 2026", "Dec 2026" or "Dec". */
export function formatDay(
  day: string,
  form: keyof typeof DAY_FORMS = "day",
): string {
  const format =
    dayForms.get(form) ??
    new Intl.DateTimeFormat(undefined, {
      month: "short",
      timeZone: "UTC",
      ...DAY_FORMS[form],
    });
  dayForms.set(form, format);
  return format.format(new Date(day));
}

/** "a, b and c" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
