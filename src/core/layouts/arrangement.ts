import type { Layout } from "./layout";
import { WRITING_KEYS, type Shape } from "./shapes";
import { layoutFrom } from "./xkb";
import { homeLanguageOf } from "./language";

/** What a key types: plain, with Shift, with AltGr and with both. An empty string is nothing. */
export type Key = readonly [string, string, string, string];

/** One for each of `WRITING_KEYS`. */
export type Keys = readonly Key[];

/** As XKB's names have them. `xx` is any language without words. */
export const LANGUAGES = {
  en: "English",
  fr: "French",
  de: "German",
  it: "Italian",
  pt: "Portuguese",
  ru: "Russian",
  es: "Spanish",
  xx: "Other",
} as const;
export type Language = keyof typeof LANGUAGES;

/** All that a layout's course depends on. */
export interface Arrangement {
  readonly language: Language;
  readonly keys: Keys;
}

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

export function keyOf(levels: readonly (string | undefined)[]): Key {
  const [plain = "", shifted = "", third = "", fourth = ""] = levels;
  return [plain, shifted, third, fourth];
}

export const BLANK: Key = keyOf([]);

/** One visible character, or a dead key. */
export function isInput(text: string): boolean {
  return /^(◌\p{M}|[^\p{C}\p{Z}◌\ufffd])$/u.test(text);
}

export function letterKey(letter: string): Key {
  const capital = letter.toUpperCase();
  return keyOf([letter, capital !== letter && isInput(capital) ? capital : ""]);
}

const US_PAIRS =
  "`~ 1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_ =+ qQ wW eE rR tT yY uU iI oO pP [{ ]} \\| aA sS dD fF gG hH jJ kK lL ;: '\" zZ xX cC vV bB nN mM ,< .> /?".split(
    " ",
  );

export const US_KEYS: Keys = WRITING_KEYS.map((_, place) =>
  keyOf(Array.from(US_PAIRS[place] ?? "")),
);

export function keyAt(keys: Keys, code: string): Key {
  return keys[WRITING_KEYS.indexOf(code)] ?? BLANK;
}

export function shapeOf(keys: Keys): Shape {
  const has = (code: string): boolean => keyAt(keys, code).some(Boolean);
  if (has("IntlRo")) return "abnt";
  return has("IntlBackslash") ? "iso" : "ansi";
}

export function layoutOfArrangement(
  id: string,
  name: string,
  { language, keys }: Arrangement,
): Layout {
  const hasAltGr = keys.some(([, , third, fourth]) => third + fourth !== "");
  const levels = Array.from({ length: hasAltGr ? 4 : 2 }, (_, level) =>
    keys.map((key) => key[level]).join(" "),
  );
  const arranged = { language: LANGUAGES[language] };
  return {
    ...layoutFrom(id, { name, shape: shapeOf(keys), levels }),
    arranged,
    homeTag: homeLanguageOf({ arranged, name }),
  };
}
