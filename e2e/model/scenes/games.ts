import type { Scene } from "../scene";
import { ARCADES } from "./arcade";
import { GARDENS } from "./garden";
import { QUESTIONS } from "./grammar";
import { SONGS } from "./lyrics";

export const GAME_SCENES: Scene[] = [
  ...SONGS,
  ...QUESTIONS,
  ...GARDENS,
  ...ARCADES,
];
