import type { ImeLanguage } from "../../core/tests/inputMethods";

const LISTS: Readonly<
  Record<ImeLanguage, () => Promise<{ readonly words: string }>>
> = {
  zh: () => import("../../core/content/languages/zh/common.json"),
  ja: () => import("../../core/content/languages/ja/common.json"),
  ko: () => import("../../core/content/languages/ko/common.json"),
};

/** Commonest first. */
export async function loadWords(language: ImeLanguage): Promise<string[]> {
  return (await LISTS[language]()).words.split(" ");
}
