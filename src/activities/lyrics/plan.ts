import { freshNumber } from "../../browser/chance";
import type { Track } from "../../browser/tracks";
import type {
  CompanionKind,
  Difficulty,
  LyricsContent,
  Song,
} from "../../engine/lyrics/formats";
import { lyricSteps, type LyricsState } from "../../engine/lyrics/lyrics";
import { pagesOf, type Page } from "../../engine/lyrics/pages";
import { contentOf } from "../../engine/lyrics/song";
import {
  gamePlan,
  type Filing,
  type GamePlan,
  type RoundOf,
} from "../game/plan";

export interface Manner {
  readonly difficulty: Difficulty;
  readonly isInRhythm: boolean;
  /** Of the audio or the voice, where 1 is its own. */
  readonly speed: number;
  readonly track?: Track;
}

export interface LyricsPlan
  extends GamePlan<LyricsContent, LyricsState>, Manner {
  readonly song: Song;
  readonly pages: readonly Page[];
}

export type LyricsRound = RoundOf<LyricsPlan>;

export const USUAL_MANNER: Manner = {
  difficulty: "whole",
  isInRhythm: false,
  speed: 1,
};

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  whole: "The whole phrase",
  pronunciation: "Only its pronunciation",
  translation: "Only its translation",
  ear: "By ear",
};

export const COMPANION_NAMES: Readonly<Record<CompanionKind, string>> = {
  pronunciation: "Pronunciation",
  translation: "Translation",
};

export function lyricsPlan(
  song: Song,
  manner: Manner,
  filing: Filing,
): LyricsPlan {
  const content = contentOf(
    song,
    manner.difficulty,
    freshNumber(),
    manner.isInRhythm,
  );
  return {
    ...gamePlan(lyricSteps, content, filing),
    ...manner,
    song,
    pages: pagesOf(song),
  };
}
