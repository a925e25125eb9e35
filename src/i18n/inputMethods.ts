import { t } from "@lingui/core/macro";
import type { ImeLanguage } from "../core/tests/inputMethods";

export function imeLanguageName(language: ImeLanguage): string {
  return { zh: t`Chinese`, ja: t`Japanese`, ko: t`Korean` }[language];
}
