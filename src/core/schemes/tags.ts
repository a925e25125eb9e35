import type { SchemeName } from "../typing/script";

/** For the `lang` attribute. */
export const SCHEME_TAGS: Readonly<Record<SchemeName, string>> = {
  pinyin: "zh-Hans",
  romaji: "ja",
  telex: "vi",
  inscript: "hi",
  hangul: "ko",
};
