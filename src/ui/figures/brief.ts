import { accuracy, wpm, type Tally } from "../../engine/typing/figures";
import { formatCount, formatPercent } from "./format";

/** "24 WPM · 96.5%" */
export function tallyInBrief(tally: Tally): string {
  return `${formatCount(wpm(tally))} WPM · ${formatPercent(accuracy(tally))}`;
}
