import { countryOf } from "../../../core/journey/keySets";
import { withBareLetters } from "../../../core/layouts/inLanguage";
import type { Layout } from "../../../core/layouts/layout";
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

/** The Swiss write no ß, and have no key for it. */
export function spelledFor(layout: Layout | undefined, prose: string): string {
  return layout && countryOf(layout) === "ch"
    ? prose.replaceAll("ß", "ss")
    : prose;
}
