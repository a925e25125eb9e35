import { strokeFor, type Layout } from "./layout";

/** Each with the layout that it is most often typed on. A resume code names a language by its place here, so a new one goes last. */
export const USUAL_LAYOUTS: Readonly<Record<string, string>> = {
  en: "us",
  ar: "ara",
  bg: "bg",
  ca: "es(cat)",
  cs: "cz",
  da: "dk",
  de: "de",
  el: "gr",
  es: "es",
  et: "ee",
  fa: "ir",
  fr: "fr",
  he: "il",
  hi: "in",
  hr: "hr",
  hu: "hu",
  id: "us",
  it: "it",
  lt: "lt",
  lv: "lv",
  nb: "no",
  nl: "nl",
  pl: "pl",
  pt: "br",
  ro: "ro",
  ru: "ru",
  sk: "sk",
  sl: "si",
  sv: "se",
  tr: "tr",
  uk: "ua",
  vi: "vn",
};

/** Those that there are words in. */
export const TYPED_LANGUAGES: readonly string[] = Object.keys(USUAL_LAYOUTS);

/** A letter that no layout can write the language without. Those in Latin letters have none here. */
const OWN_LETTERS: Readonly<Record<string, string>> = {
  ar: "ة",
  bg: "ъ",
  el: "α",
  fa: "پ",
  he: "א",
  hi: "क",
  ru: "ы",
  uk: "і",
};

export function isInLatinLetters(language: string): boolean {
  return !(language in OWN_LETTERS);
}

export function hasScriptOf(layout: Layout, language: string): boolean {
  return strokeFor(layout, OWN_LETTERS[language] ?? "e") !== undefined;
}

/** `de` for `DE` or `de-AT`. */
export function typedLanguageOf(written: string): string | undefined {
  const [base] = written.trim().toLowerCase().split(/[-_]/);
  return TYPED_LANGUAGES.find((tag) => tag === (base === "no" ? "nb" : base));
}
