import { pinyin } from "pinyin-pro";
import type { Dictionary } from "../../engine/schemes/scheme";
import { toneless } from "../../engine/schemes/syllables";

/** A few hums, such as 嗯, have no vowel. Input methods find them by these syllables too. */
const HUMS: Readonly<Record<string, string>> = { ng: "en", m: "mu" };

/** It reads a character by the word that it is in. */
export const dictionary: Dictionary = (characters) =>
  pinyin(characters, { type: "array", toneSandhi: false }).map(
    (reading) => HUMS[toneless(reading)] ?? reading,
  );
