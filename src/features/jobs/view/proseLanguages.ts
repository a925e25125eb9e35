import { PROSE_LANGUAGES } from "../../../core/tests/prose";
import { languageName } from "../../../i18n/typedLanguages";

export function proseLanguageOptions(): [tag: string, name: string][] {
  return ["en", ...PROSE_LANGUAGES].map((tag) => [tag, languageName(tag)]);
}
