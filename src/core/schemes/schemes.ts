import type { SchemeName } from "../typing/script";
import { hangul } from "./hangul";
import { inscript } from "./inscript";
import { pinyin } from "./pinyin";
import { romaji } from "./romaji";
import type { Scheme } from "./scheme";
import { telex } from "./telex";

export const SCHEMES: Readonly<Record<SchemeName, Scheme>> = {
  pinyin,
  romaji,
  telex,
  inscript,
  hangul,
};
