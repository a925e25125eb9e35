/* eslint-disable lingui/no-unlocalized-strings -- its strings are language tags and patterns */
import { t } from "@lingui/core/macro";
import type { RoundLabel } from "../../../core/history/save";
import type { Layout } from "../../../core/layouts/layout";
import { languageOfLabel } from "../../../core/progress/language";
import { locale } from "../../../i18n/language";
import { languageName } from "../../../i18n/typedLanguages";
import { ENGLISH_WELCOME } from "../welcomeText";

/** A stretch of a line, and the language to say it in. */
export type Part = readonly [text: string, lang: string];

const ENGLISH = "en";

/** The language of the instructions, which is the interface's. */
export function narration(): string {
  return locale().slice(0, 2);
}

/** Each script's languages, the likeliest first. Japanese is before Chinese, whose characters it shares. */
const SCRIPTS: readonly (readonly [RegExp, string])[] = [
  [/[ぁ-ヺ]/u, "ja"],
  [/\p{sc=Han}/u, "zh"],
  [/\p{sc=Hangul}/u, "ko"],
  [/\p{sc=Cyrillic}/u, "ru uk bg be sr mk kk"],
  [/\p{sc=Arabic}/u, "ar fa ur"],
  [/\p{sc=Devanagari}/u, "hi mr ne"],
  [/\p{sc=Greek}/u, "el"],
  [/\p{sc=Hebrew}/u, "he"],
  [/\p{sc=Thai}/u, "th"],
  [/\p{sc=Bengali}/u, "bn"],
  [/\p{sc=Tamil}/u, "ta"],
];
const IN_LATIN_LETTERS =
  "de es fr it pt nl sv da nb fi is pl cs sk sl hr hu ro tr et lv lt vi";
const SAMPLE = 500;
const LATIN = String.raw`\p{sc=Latin}`;
const JAPANESE = String.raw`[ぁ-ー\p{sc=Han}]`;

/** A layout's name opens with its language, as in "German (no dead keys)". */
function languageNamed(layout: string, among: string): string | undefined {
  const names = new Intl.DisplayNames(ENGLISH, { type: "language" });
  const [name] = layout.split(" ");
  return among.split(" ").find((tag) => names.of(tag)?.split(" ")[0] === name);
}

/** By its script, and then by the layout. Plain Latin letters are English, unless the layout's course or the coach wrote them. */
function guessedLanguage(
  text: string,
  layout: string,
  source: RoundLabel["source"],
): string {
  const sample = text.slice(0, SAMPLE);
  const [, languages] = SCRIPTS.find(([script]) => script.test(sample)) ?? [];
  if (languages)
    return languageNamed(layout, languages) ?? languages.slice(0, 2);
  const isTheLayouts =
    source.kind === "coach" ||
    source.kind === "lesson" ||
    /(?![a-z])\p{sc=Latin}/iu.test(sample);
  return (isTheLayouts && languageNamed(layout, IN_LATIN_LETTERS)) || ENGLISH;
}

/** Keystride knows the language of a text that it wrote, and guesses any other's. */
export function languageSpoken(
  text: string,
  { arranged, name, language }: Pick<Layout, "arranged" | "name" | "language">,
  label: Pick<RoundLabel, "source" | "layout" | "language">,
): string {
  const { kind } = label.source;
  if (kind === "welcome")
    return text === ENGLISH_WELCOME ? ENGLISH : narration();
  const isOwnText = ["text", "link", "room", "assignment"].includes(kind);
  const typed = language
    ? languageName(language, ENGLISH)
    : (arranged?.language ?? name);
  return (
    (isOwnText ? undefined : languageOfLabel(label)) ??
    guessedLanguage(text, typed, label.source)
  );
}

function scriptOf(lang: string): string {
  if (lang === "ja") return JAPANESE;
  return (
    SCRIPTS.find(([, languages]) => languages.includes(lang))?.[0].source ??
    LATIN
  );
}

/** In the narration's own letters a word is known by its place: first in a line or a list, or after "Type:" or "capital". */
function byPlace(word: string): RegExp {
  const own = word.match(/\p{L}[\p{L}\p{M}]+(?:'\p{Ll}+)?/gu) ?? [];
  const [capital = ""] = t`capital ${{ letters: "|" }}`.split("|");
  const before = capital.replace(/[^\p{L}\p{M} ]/gu, "") || "^";
  return new RegExp(
    `(?<=^|[:,.،] |[：、，]|${before})(${own.join("|") || "(?!)"})(?![\\p{L}\\p{M}])`,
    "u",
  );
}

function patternFor(word: string, lang: string): RegExp {
  const [own, around] = [scriptOf(lang), scriptOf(narration())];
  const isShared =
    own === around || [lang, narration()].every((tag) => /ja|zh/.test(tag));
  if (isShared) return byPlace(word);
  const letter = own === LATIN ? LATIN : `(?!${LATIN}|${around})\\p{L}`;
  return new RegExp(`((?:${letter}[\\p{M}\\u200c]*(?:'(?=${letter}))?)+)`, "u");
}

/** Parts the text's own words from the instructions around them. `word` is the one that is to be typed. */
export function partsOf(line: string, word: string, lang: string): Part[] {
  // A right-to-left message sets its values apart with marks, which a voice may spell out.
  const plain = line.replace(/[\u2066-\u2069]/g, "");
  if (lang === narration()) return [[plain, lang]];
  return plain
    .split(patternFor(word, lang))
    .map((text, index): Part => [text, index % 2 === 1 ? lang : narration()])
    .filter(([text]) => /[\p{L}\p{N}]/u.test(text));
}
