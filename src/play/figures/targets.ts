import { plural, t } from "@lingui/core/macro";
import type { Targets } from "../../core/links/typeLink";
import { formatPercent } from "../../i18n/format";
import { listOf } from "../../i18n/phrases";

/** "20 words a minute and 90% accuracy", or nothing. */
export function targetsInWords({ wpm, kph, accuracy }: Targets): string {
  const names = [
    wpm !== undefined &&
      plural(wpm, { one: "# word a minute", other: "# words a minute" }),
    kph !== undefined &&
      plural(kph, {
        one: "# net keystroke an hour",
        other: "# net keystrokes an hour",
      }),
    accuracy !== undefined &&
      t`${{ percent: formatPercent(accuracy) }} accuracy`,
  ];
  return listOf(names.filter((name) => name !== false));
}
