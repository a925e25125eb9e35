import type { Scene } from "../scene";
import { ARCADES } from "./arcade";
import { GARDENS } from "./garden";
import { QUESTIONS } from "./grammar";
import { IME } from "./ime";
import { SONGS } from "./lyrics";
import { TEN_KEY } from "./tenKey";

export const GAME_SCENES: Scene[] = [
  ...SONGS,
  ...QUESTIONS,
  ...GARDENS,
  ...ARCADES,
  TEN_KEY,
  IME,
];
