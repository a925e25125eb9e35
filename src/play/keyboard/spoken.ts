import { t } from "@lingui/core/macro";
import { locale } from "../../i18n/language";

/** A screen reader skips punctuation at its usual setting, and a voice always does. */
const SYMBOLS: Readonly<Record<string, () => string>> = {
  " ": () => t`space`,
  "\n": () => t`Enter`,
  Backspace: () => t`Backspace`,
  ".": () => t`full stop`,
  ",": () => t`comma`,
  ";": () => t`semicolon`,
  ":": () => t`colon`,
  "'": () => t`apostrophe`,
  '"': () => t({ message: "quote", context: "the sign “" }),
  "!": () => t`exclamation mark`,
  "?": () => t`question mark`,
  "-": () => t`hyphen`,
  _: () => t`underscore`,
  "/": () => t`slash`,
  "\\": () => t`backslash`,
  "|": () => t({ message: "bar", context: "the sign |" }),
  "(": () => t`open round bracket`,
  ")": () => t`close round bracket`,
  "[": () => t`open square bracket`,
  "]": () => t`close square bracket`,
  "{": () => t`open brace`,
  "}": () => t`close brace`,
  "<": () => t`less than`,
  ">": () => t`greater than`,
  "@": () => t`at sign`,
  "#": () => t({ message: "hash", context: "the sign #" }),
  $: () => t`dollar`,
  "£": () => t({ message: "pound", context: "the sign £" }),
  "€": () => t`euro`,
  "%": () => t`percent`,
  "^": () => t({ message: "caret", context: "the sign ^" }),
  "&": () => t`ampersand`,
  "*": () => t({ message: "star", context: "the sign *" }),
  "+": () => t`plus`,
  "=": () => t`equals`,
  "~": () => t`tilde`,
  "`": () => t`backtick`,
};

/** A letter is given as a capital, which voices read as the letter's name: "a" alone is "uh". */
function nameOf(key: string): string {
  const capital = key.toUpperCase();
  const name = capital.length === key.length ? capital : key;
  return (
    SYMBOLS[key]?.() ??
    (key === key.toLowerCase() ? name : t`capital ${{ letters: key }}`)
  );
}

/** One may be needed at every key. */
const names = new Map<string, string>();

export function spokenKey(key: string): string {
  const id = locale() + key;
  const name = names.get(id) ?? nameOf(key);
  names.set(id, name);
  return name;
}

export function spelledOut(keys: string): string {
  return Array.from(keys, spokenKey).join(", ");
}

const PARTS = /\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+(?:'\p{Ll}+)?|./gsu;
/** Latin letters that no one could say: no vowel, or a letter three times running. */
const DRILL = /^[b-df-hj-np-tv-xz]+$|^.$|(.)\1\1/iu;

/** A word with its capital and its punctuation. What is no word is spelled. */
export function spokenWord(word: string): string {
  return Array.from(word.matchAll(PARTS), ([part]) => {
    if (DRILL.test(part) || !/\p{L}/u.test(part)) return spelledOut(part);
    const said = part.includes("'")
      ? t`${{ word: part }} with an apostrophe`
      : part;
    return part === part.toLowerCase() ? said : t`capital ${{ letters: said }}`;
  }).join(", ");
}
