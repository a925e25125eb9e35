import {
  asItIs,
  plainKeys,
  tableOf,
  type Scheme,
  type Sounded,
} from "./scheme";

/** The keys of each letter in the two-set layout, KS X 5002. */
const KEYS_OF: ReadonlyMap<string, string> = new Map(
  Array.from(
    tableOf(
      "ㅂq ㅃQ ㅈw ㅉW ㄷe ㄸE ㄱr ㄲR ㅅt ㅆT ㅛy ㅕu ㅑi ㅐo ㅒO ㅔp ㅖP " +
        "ㅁa ㄴs ㅇd ㄹf ㅎg ㅗh ㅓj ㅏk ㅣl ㅋz ㅌx ㅊc ㅍv ㅠb ㅜn ㅡm " +
        "ㅘhk ㅙho ㅚhl ㅝnj ㅞnp ㅟnl ㅢml " +
        "ㄳrt ㄵsw ㄶsg ㄺfr ㄻfa ㄼfq ㄽft ㄾfx ㄿfv ㅀfg ㅄqt",
    ),
    ([letter, [keys = ""]]) => [letter, keys],
  ),
);

/** The letter that one key types, or that two make together. */
export const JAMO: ReadonlyMap<string, string> = new Map(
  Array.from(KEYS_OF, ([letter, keys]) => [keys, letter]),
);

const keysOfEach = (letters: string): string[] =>
  Array.from(letters, (letter) => KEYS_OF.get(letter) ?? "");

// Unicode numbers the syllables by these three orders.
const INITIALS = keysOfEach("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ");
const VOWELS = keysOfEach("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ");
const FINALS = keysOfEach(
  " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ",
);
const FIRST_SYLLABLE = 0xac00;

function keysOf(character: string): string | undefined {
  if (!/^[가-힣]$/u.test(character)) return KEYS_OF.get(character);
  const number = character.charCodeAt(0) - FIRST_SYLLABLE;
  const open = Math.floor(number / FINALS.length);
  return [
    INITIALS[Math.floor(open / VOWELS.length)],
    VOWELS[open % VOWELS.length],
    FINALS[number % FINALS.length],
  ].join("");
}

function anyOf(all: readonly string[]): string {
  return all
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .join("|");
}

/** A consonant before a vowel is never a final: it opens the next syllable. */
const BLOCK = new RegExp(
  `(${anyOf(INITIALS)})(${anyOf(VOWELS)})(?:(${anyOf(FINALS)})(?!${anyOf(VOWELS)}))?` +
    `|${anyOf(VOWELS)}|(?:${anyOf(FINALS)})(?!${anyOf(VOWELS)})|[^]`,
  "gu",
);

/** What an input method shows after some keys, a character at a time. The last may still change. */
export function formedBy(keys: string): string[] {
  const plain = keys.replace(/[A-Z]/g, (key) =>
    JAMO.has(key) ? key : key.toLowerCase(),
  );
  return Array.from(
    plain.matchAll(BLOCK),
    ([all, initial, vowel = "", final = ""]) => {
      if (initial === undefined) return JAMO.get(all) ?? all;
      const open =
        INITIALS.indexOf(initial) * VOWELS.length + VOWELS.indexOf(vowel);
      return String.fromCharCode(
        FIRST_SYLLABLE + open * FINALS.length + FINALS.indexOf(final),
      );
    },
  );
}

/** Shift changes only seven keys, so it may be held over any other. */
function* withIdleShift(keys: string): Generator<string> {
  if (keys === "") {
    yield "";
    return;
  }
  const [key, shifted] = [keys.charAt(0), keys.charAt(0).toUpperCase()];
  for (const first of JAMO.has(shifted) ? [key] : [key, shifted])
    for (const rest of withIdleShift(keys.slice(1))) yield first + rest;
}

function spellings({ sound }: Sounded): Iterable<string> {
  const keys = keysOf(sound);
  return keys === undefined
    ? plainKeys(sound).filter((key) => !/[a-z]/i.test(key))
    : withIdleShift(keys);
}

export const hangul: Scheme = {
  native: /\p{Script=Hangul}/u,
  joinsWords: true,
  split: (text) => Array.from(text, asItIs),
  spellings,
  formedBy,
};
