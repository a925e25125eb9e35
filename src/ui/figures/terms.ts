import type { Assignment } from "../../engine/assignments/assignment";
import { formatDay } from "./phrases";
import { targetsInWords } from "./targets";

/** "Aim for 20 words a minute · Due 5 Jan" */
export function termsInWords({ targets, due }: Assignment): string {
  const aim = targetsInWords(targets);
  return [aim && `Aim for ${aim}`, due && `Due ${formatDay(due)}`]
    .filter(Boolean)
    .join(" · ");
}
