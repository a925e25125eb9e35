import {
  typedLanguageOf,
  USUAL_LAYOUTS,
} from "../../../core/layouts/typedLanguages";

export interface Guess {
  readonly language: string;
  readonly layout: string;
}

/** A country's layout that differs from the US one does so at one of these. */
export const TELLING_KEYS: readonly string[] = [
  "KeyQ",
  "KeyY",
  "KeyI",
  "Semicolon",
  "BracketLeft",
  "Quote",
];

/** Where the keyboards that are sold are not the language's usual one. The first that fits counts. */
const BY_COUNTRY: readonly (readonly [tag: RegExp, layout: string])[] = [
  [/^(fr|nl)-be/i, "be"],
  [/^fr-ca/i, "ca"],
  [/^(fr|it)-ch/i, "ch(fr)"],
  [/^de-(ch|li)/i, "ch"],
  [/^es-(?!es)/i, "latam"],
  [/^pt-(?!br)/i, "pt"],
  [/^ca/i, "es"],
  [/^(nl|vi)/i, "us"],
];

/** From a browser's first language. Hindi is mostly typed on English keyboards, by its sounds, so it gives none. */
export function firstGuess(tag: string): Guess | undefined {
  const language = typedLanguageOf(tag);
  if (language === undefined || language === "en" || language === "hi")
    return undefined;
  const layout = BY_COUNTRY.find(([tags]) => tags.test(tag))?.[1];
  return { language, layout: layout ?? USUAL_LAYOUTS[language] ?? "us" };
}
