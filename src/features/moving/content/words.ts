import { vocabulary } from "../../../core/content/english/vocabulary";
import { materialFor } from "../../../core/content/languages/language";
import type { Layout } from "../../../core/layouts/layout";
import type { Words } from "../model/move";

/** A first stage has so few letters that English needs its whole list. */
export async function wordsFor(layout: Layout): Promise<Words> {
  const { corpus, isEnglish } = await materialFor(layout);
  return isEnglish ? { ...corpus, ...vocabulary } : corpus;
}
