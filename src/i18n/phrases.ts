import { plural, t } from "@lingui/core/macro";
import { SECOND, type Ms } from "../core/time";
import { formatCount, formatNumber } from "./format";
import { locale } from "./language";
import { isRightToLeft, baseOf } from "./languages";

/** "twice as long", "1.4 times as long" */
export function formatTimesAsLong(ratio: number): string {
  const times = Math.round(ratio * 10) / 10;
  return times === 2
    ? t`twice as long`
    : plural(times, { one: "# time as long", other: "# times as long" });
}

/** English dates are in the order of the browser's country. */
function dateLocale(): string {
  const isEnglish = (tag: string): boolean => baseOf(tag) === "en";
  const { locale: own } = new Intl.DateTimeFormat().resolvedOptions();
  return isEnglish(locale()) && isEnglish(own) ? own : locale();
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
    dayForms.get(locale() + form) ??
    new Intl.DateTimeFormat(dateLocale(), {
      month: "short",
      timeZone: "UTC",
      ...DAY_FORMS[form],
    });
  dayForms.set(locale() + form, format);
  return format.format(new Date(day));
}

/** Among right-to-left words, each name or key keeps its own direction and its place. */
export function setApart(items: readonly string[]): readonly string[] {
  return isRightToLeft(baseOf(locale()))
    ? items.map((item) => `\u2068${item}\u2069`)
    : items;
}

/** "a, b and c" */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(setApart(items));
}

/** Quoted outside English, where a letter alone is often a word: “e” and “y” both mean "and". */
export function keyInTitle(key: string): string {
  return baseOf(locale()) === "en" ? key : t`“${key}”`;
}

/** "a, b or c" */
export function eitherOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale(), { type: "disjunction" }).format(
    setApart(items),
  );
}

/** A date with its time of day, from milliseconds since 1970. */
export function formatMoment(moment: number): string {
  return new Date(moment).toLocaleString(dateLocale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** As in a sentence: 7.5 s, 12 min 30 s, 3 h 2 min. */
export function formatDuration(time: Ms): string {
  const tenths = Math.round(time / 100);
  if (tenths < 600) return t`${{ seconds: formatNumber(tenths / 10, 1) }} s`;
  const whole = Math.round(time / SECOND);
  const [hours = "", minutes = "", seconds = ""] = [
    Math.floor(whole / 3600),
    Math.floor(whole / 60) % 60,
    whole % 60,
  ].map(formatCount);
  return whole < 3600
    ? t`${minutes} min ${seconds} s`
    : t`${hours} h ${minutes} min`;
}
