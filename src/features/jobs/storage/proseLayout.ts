import { withBareLetters } from "../../../core/layouts/inLanguage";
import { Refusal } from "../../../core/refusal";
import { loadDrawable } from "../../../play/typing/loadDrawable";
import type { PlayedLayout } from "../../../play/typing/ownKeyboard";

/** What a test in a language is typed on. Undefined in English, and if it cannot be fetched: the learner's own then serves. */
export async function loadProseLayout(
  language: string | undefined,
): Promise<PlayedLayout | undefined> {
  if (language === undefined) return undefined;
  const layout = await loadDrawable(`@${language}`);
  return layout instanceof Refusal ? undefined : withBareLetters(layout);
}
