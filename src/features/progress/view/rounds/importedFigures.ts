import { t } from "@lingui/core/macro";
import { TUTORS, type ImportedRound } from "../../../../core/history/imported";
import { ms } from "../../../../core/time";
import type { Figure } from "../../../../play/figures/describe";
import { formatCount, formatPercent } from "../../../../i18n/format";
import { formatDuration } from "../../../../i18n/phrases";

/** Only those that its file gave. */
export function importedFigures({
  own,
  active,
  correct,
  source,
}: ImportedRound): Figure[] {
  const working = t`As ${{ tutor: TUTORS[source.kind] }} gave it.`;
  const given: readonly (readonly [
    string,
    string,
    number | undefined,
    (value: number) => string,
  ])[] = [
    ["wpm", t`Words a minute`, own.wpm, formatCount],
    ["accuracy", t`Accuracy`, own.accuracy, formatPercent],
    [
      "active-ms",
      t`Time typing`,
      active,
      (time): string => formatDuration(ms(time)),
    ],
    ["correct", t`Right characters`, correct, formatCount],
    ["raw-wpm", t`Raw speed`, own.rawWpm, formatCount],
    ["consistency", t`Consistency`, own.consistency, formatPercent],
  ];
  return given.flatMap(([stat, label, value, format]) =>
    value === undefined
      ? []
      : { stat, label, value, shown: format(value), working },
  );
}
