import { languageOn } from "../../../core/layouts/language";
import { typedLanguageOf } from "../../../core/layouts/typedLanguages";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";

/** The language that new work is set in. Undefined for English, and for any whose words are not at hand. */
export function teachersLanguage(): string | undefined {
  const keyboard = ownKeyboard.get();
  return keyboard?.common && typedLanguageOf(languageOn(keyboard.layout) ?? "");
}
