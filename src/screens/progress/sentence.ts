import type { Change } from "../../engine/progress/change";
import { roundedPercent } from "../../engine/typing/figures";
import { formatCount, formatPercent } from "../../ui/figures/format";

/** A smaller difference, in points, is chance. */
const SAME_ACCURACY = 1;
const LONG_REST = 14;

function ago(days: number): string {
  if (days <= 1) return "yesterday";
  const [length, unit] =
    days < 7
      ? [1, "day"]
      : days < 25
        ? [7, "week"]
        : days < 350
          ? [30, "month"]
          : [365, "year"];
  const count = Math.round(days / length);
  return `${count === 1 ? `a ${unit}` : `${count} ${unit}s`} ago`;
}

export function changeInWords({ now, before, rested }: Change): string {
  const level = `${formatCount(now.speed)} WPM at ${formatPercent(now.accuracy)} accuracy`;
  if (rested >= LONG_REST)
    return `When you last practised, ${ago(rested)}, you typed ${level}.`;
  if (before === undefined)
    return `${level} so far. Practise on another day to see what changes.`;

  const gain = Math.round(now.speed) - Math.round(before.speed);
  const speed =
    gain === 0
      ? `As fast as ${ago(before.daysAgo)}`
      : `${Math.abs(gain)} WPM ${gain > 0 ? "faster" : "slower"} than ${ago(before.daysAgo)}`;
  const points = roundedPercent(now.accuracy) - roundedPercent(before.accuracy);
  if (Math.abs(points) < SAME_ACCURACY)
    return `${speed}, at the same accuracy.`;
  const link = gain >= 0 === points > 0 ? "and" : "but";
  const shift = `${formatPercent(now.accuracy)}, ${points > 0 ? "up" : "down"} from ${formatPercent(before.accuracy)}`;
  return `${speed}, ${link} ${points > 0 ? "more" : "less"} accurate: ${shift}.`;
}
