import { t } from "@lingui/core/macro";
import { writeCsv, type Cell } from "../../../../core/tables/writeCsv";
import { checkNames } from "../../../../i18n/checks";
import { listOf } from "../../../../i18n/phrases";
import type { Figures, Growth } from "../../model/growth";
import { FIGURES } from "./figures";

function cellsOf(figures: Figures): Cell[] {
  return FIGURES.flatMap((name) => [
    ...figures[name].values,
    figures[name].change,
  ]);
}

export function growthCsv(
  className: string,
  { checks, pupils, median }: Growth,
): string {
  const names = checks.map((check) => checkNames()[check]);
  const headings = [t`WPM`, t`Accuracy (%)`].flatMap((figure) =>
    [...names, t`Change`].map((when) => t`${when}: ${figure}`),
  );
  return writeCsv(
    [
      [t`Pupil`, t`Class`, ...headings, t`Look closer`],
      ...pupils.map((pupil) => [
        pupil.name,
        className,
        ...cellsOf(pupil),
        listOf(names.filter((_, at) => pupil.isFlagged[at])),
      ]),
      [t`Class median`, className, ...cellsOf(median), undefined],
    ],
    navigator.language,
  );
}
