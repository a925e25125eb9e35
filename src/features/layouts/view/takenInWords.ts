import { t } from "@lingui/core/macro";
import { layoutName } from "../../../i18n/layoutName";

export function takenInWords(name: string): string {
  return t`Your keys look like ${{ layout: layoutName(name) }}, so that is now your layout.`;
}
