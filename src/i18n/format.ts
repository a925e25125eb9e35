import { SECOND, type Ms } from "../core/time";
import { roundedPercent } from "../core/typing/figures";
import { locale } from "./language";

const NO_FIGURE = "–";

/** Making one takes longer than a keystroke may. */
const formats = new Map<string, Intl.NumberFormat>();

function written(value: number, options: Intl.NumberFormatOptions): string {
  const name = locale() + JSON.stringify(options);
  const format = formats.get(name) ?? new Intl.NumberFormat(locale(), options);
  formats.set(name, format);
  return format.format(value);
}

/** With up to so many decimals: 1,234 or 7.5. */
export function formatNumber(value: number, decimals: number = 0): string {
  return written(value, { maximumFractionDigits: decimals });
}

export function formatCount(count: number): string {
  return formatNumber(count);
}

export function formatPercent(
  share: number | null,
  decimals: 0 | 1 = 1,
): string {
  if (share === null) return NO_FIGURE;
  return written(roundedPercent(share, decimals) / 100, {
    style: "percent",
    maximumFractionDigits: decimals,
  });
}

/** As on a stopwatch: 0:07, 12:30, 1:02:03. */
export function formatClock(time: Ms): string {
  const seconds = Math.floor(time / SECOND);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (part: number): string =>
    written(part % 60, { minimumIntegerDigits: 2 });
  const start =
    minutes < 60
      ? formatCount(minutes)
      : `${formatCount(Math.floor(minutes / 60))}:${twoDigits(minutes)}`;
  return `${start}:${twoDigits(seconds)}`;
}

/** "a, b, c" */
export function seriesOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale(), { style: "narrow" }).format(items);
}
