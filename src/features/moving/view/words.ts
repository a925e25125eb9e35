import { plural, t } from "@lingui/core/macro";
import { GOOD_ACCURACY } from "../../../core/courses/stars";
import { formatCount, formatPercent } from "../../../i18n/format";
import type { Stage } from "../model/move";
import { totalOf, type KeyMisses } from "../model/slips";

export function stageTitle({ keys }: Stage): string {
  return keys.length > 0
    ? t`New places: ${{ keys: keys.join(" ") }}`
    : t`Every key`;
}

export function barInWords(bar: number): string {
  const [accuracy, speed] = [formatPercent(GOOD_ACCURACY), formatCount(bar)];
  return t`A round at ${accuracy} accuracy and ${speed} WPM passes a stage.`;
}

export function missesInWords(misses: readonly KeyMisses[]): string {
  const [slips, others] = [totalOf(misses, "slips"), totalOf(misses, "others")];
  return t`You made ${plural(slips, { 0: "no slips", one: "# slip", other: "# slips" })} back to the old layout, and ${plural(others, { 0: "no other errors", one: "# other error", other: "# other errors" })}.`;
}
