import { plural, t } from "@lingui/core/macro";
import type { Targets } from "../../core/links/typeLink";
import {
  reachesAccuracy,
  reachesSpeed,
  type Tally,
} from "../../core/typing/figures";
import { formatPercent } from "../../i18n/format";

function verdictOnSpeed(tally: Tally, wpm: number): string {
  return reachesSpeed(tally, wpm)
    ? t`The target of ${plural(wpm, { one: "# word", other: "# words" })} a minute is met.`
    : t`The target of ${plural(wpm, { one: "# word", other: "# words" })} a minute is not met yet.`;
}

function verdictOnAccuracy(tally: Tally, accuracy: number): string {
  const percent = formatPercent(accuracy);
  return reachesAccuracy(tally, accuracy)
    ? t`The target of ${percent} accuracy is met.`
    : t`The target of ${percent} accuracy is not met yet.`;
}

export function verdictOn(tally: Tally, { wpm, accuracy }: Targets): string {
  return [
    wpm !== undefined && verdictOnSpeed(tally, wpm),
    accuracy !== undefined && verdictOnAccuracy(tally, accuracy),
  ]
    .filter(Boolean)
    .join(" ");
}
