import type { Song } from "../../engine/lyrics/formats";
import { languageOf } from "../../engine/lyrics/song";
import {
  splitLyrics,
  type Pasted,
  type Pronouncer,
} from "../../engine/lyrics/split";
import type { Refusal } from "../../engine/refusal";

const HAN = /^\p{Script=Han}$/u;

async function inPinyin(): Promise<Pronouncer> {
  const { pinyinOf } = await import("../schemes/dictionary");
  return (labels) => {
    // The whole line is read at once, since a character's sound depends on its word.
    const sounds = pinyinOf(
      labels.map((label) => (HAN.test(label) ? label : "-")).join(""),
    );
    return labels.map((label, index) =>
      HAN.test(label) && sounds[index] !== label ? (sounds[index] ?? "") : "",
    );
  };
}

async function inRomaji(): Promise<Pronouncer> {
  const { isKana, toRomaji } = await import("wanakana");
  return (labels) =>
    labels.map((label) => (isKana(label) ? toRomaji(label) : ""));
}

/** Only a Chinese or Japanese text has one to fetch. A kanji has too many readings to guess. */
export async function pronouncerFor(
  text: string,
): Promise<Pronouncer | undefined> {
  const language = languageOf(text);
  if (language === "zh") return inPinyin();
  return language === "ja" ? inRomaji() : undefined;
}

export async function songFromPasted(pasted: Pasted): Promise<Song | Refusal> {
  return splitLyrics(pasted, await pronouncerFor(pasted.lyrics));
}
