import { t } from "@lingui/core/macro";
import type { Assignment } from "../model/assignment";
import { formatDay } from "../../../i18n/phrases";
import { targetsInWords } from "../../../play/figures/targets";

/** "Aim for 20 words a minute · Due 5 Jan" */
export function termsInWords({ targets, due, steps }: Assignment): string {
  const aim = targetsInWords(targets);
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
