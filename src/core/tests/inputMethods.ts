import type { SchemeName } from "../typing/script";

/** The languages that are tested through the learner's own input method. */
export const IME_LANGUAGES = ["zh", "ja", "ko"] as const;
export type ImeLanguage = (typeof IME_LANGUAGES)[number];

export const IME_OF_SCHEME: Readonly<Partial<Record<SchemeName, ImeLanguage>>> =
  { pinyin: "zh", romaji: "ja", hangul: "ko" };

/** Reads `zh`, and also `zh-CN` or `ko_KR`. */
export function imeLanguageOf(tag: string = ""): ImeLanguage | undefined {
  const [language] = tag.toLowerCase().split(/[-_]/);
  return IME_LANGUAGES.find((one) => one === language);
}

export function usualImeHref(language: ImeLanguage): string {
  return `#/test?seconds=60&language=${language}`;
}
