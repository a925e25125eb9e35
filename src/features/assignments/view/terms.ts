import { t } from "@lingui/core/macro";
import { hasDataEntry, type Assignment } from "../model/assignment";
import { formatDay } from "../../../i18n/phrases";
import { targetsInWords } from "../../../play/figures/targets";

/** "Aim for 20 words a minute · Due 5 Jan" */
export function termsInWords(assignment: Assignment): string {
  const { targets, due, steps } = assignment;
  const kph = hasDataEntry(assignment) ? targets.kph : undefined;
  const aim = targetsInWords({ ...targets, kph });
  const isNet =
    targets.wpm !== undefined && steps.some(({ kind }) => kind === "prose");
  return [
    aim && t`Aim for ${aim}`,
    isNet && t`Prose counts at its net speed`,
    due && t`Due ${{ day: formatDay(due) }}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
