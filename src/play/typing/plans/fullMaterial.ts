import { loadCommonWords } from "../../../core/content/languages/commonWords";
import type { Material } from "../../../core/content/tests/material";
import { loadMaterialOfLength } from "../../../core/content/tests/passages";
import { withBareLetters } from "../../../core/layouts/inLanguage";
import { withOwnSigns } from "../../../core/tests/ownSigns";
import { isOfWords, type Test } from "../../../core/tests/test";
import { testWordsText } from "../../../core/tests/testText";
import { Refusal } from "../../../core/refusal";
import { loadDrawable } from "../loadDrawable";

/** As `loadMaterialOfLength`, for a test that may name a language or a layout. */
export async function loadFullMaterial(test: Test): Promise<Material> {
  const language = isOfWords(test) ? test.typedIn : undefined;
  if ((language ?? test.layout) === undefined)
    return loadMaterialOfLength(test);
  const layout = await loadDrawable(`${test.layout ?? ""}@${language ?? "en"}`);
  if (layout instanceof Refusal)
    return { words: [], pieces: [], refusal: layout };
  if (language === undefined)
    return { ...(await loadMaterialOfLength(test)), layout };
  const words = (await loadCommonWords(language)).words.slice(0, test.list);
  return {
    words,
    pieces: [],
    layout: withBareLetters(layout),
    write: (...order) => withOwnSigns(testWordsText(...order), language, words),
  };
}
