import * as v from "valibot";
import type { GameContent } from "../games/formats";
import { songFormat } from "../lyrics/formats";
import { contentOf } from "../lyrics/song";

/* The steps that are played and not typed. Each is one task. */

export const GAME_STEP_FORMATS = [
  v.object({
    kind: v.literal("song"),
    song: songFormat,
    difficulty: v.picklist(["whole", "pronunciation", "translation"]),
  }),
] as const;

export type GameStep = v.InferOutput<(typeof GAME_STEP_FORMATS)[number]>;

export function titleOfGame(step: GameStep): string {
  return step.song.title;
}

/** The seed changes only how it is laid out. */
export function contentOfGame(step: GameStep, seed: number = 0): GameContent {
  return contentOf(step.song, step.difficulty, seed);
}

export function isEmptyGame(step: GameStep): boolean {
  return step.song.phrases.length === 0;
}
