import * as v from "valibot";
import { edits } from "../../../core/history/fields";
import { DEFAULT_PROFILE, FORMAT_VERSION } from "../../../core/history/version";
import type { Stroke } from "../../../core/review/strokes";
import { afterRound, FIRST_ALPHABET } from "./alphabet";
import { learn } from "./learn";
import { EMPTY_MODEL, modelFormat } from "./model";
import { syllabusFormat } from "./syllabus";
import { idInLanguage } from "../../../core/layouts/layout";

const pathFormat = v.object({
  targetWpm: v.number(),
  looksAtKeys: v.boolean(),
  startedAt: v.number(),
  /** Set when the learner asks for their old speed to be measured again. */
  remeasuredAt: v.optional(v.number()),
});

export const coachFormat = v.object({
  version: v.literal(FORMAT_VERSION),
  profile: v.string(),
  /** Its `idInLanguage`. */
  layout: v.string(),
  model: modelFormat,
  alphabet: v.object({
    earned: v.string(),
    newest: v.string(),
    isPlaced: v.boolean(),
    syllabus: v.optional(syllabusFormat),
  }),
  /** The keys that the learner has asked to work on. Empty leaves it to the coach. */
  chosen: v.string(),
  path: v.optional(pathFormat),
  edits,
  /** A round is saved as it goes, so it may come again with more strokes. */
  lastRound: v.optional(v.object({ id: v.string(), strokes: v.number() })),
});

/** All that the coach knows of one learner on one layout. Its size does not grow with history. */
export type Coach = v.InferOutput<typeof coachFormat>;
export type Path = v.InferOutput<typeof pathFormat>;

export const COACH_CHOICES = ["chosen", "path"] as const;

export interface Evidence {
  readonly id: string;
  readonly text: string;
  readonly strokes: readonly Stroke[];
  /** Whether the coach wrote the text. */
  readonly isCoached: boolean;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export function newCoach(
  layout: string,
  profile: string = DEFAULT_PROFILE,
): Coach {
  const owner = { version: FORMAT_VERSION, profile, layout } as const;
  return {
    ...owner,
    model: EMPTY_MODEL,
    alphabet: FIRST_ALPHABET,
    chosen: "",
  };
}

export function storable(coach: Coach): v.InferInput<typeof coachFormat> {
  const { key, pair, word } = coach.model;
  return {
    ...coach,
    model: { ...coach.model, key: [...key], pair: [...pair], word: [...word] },
  };
}

export function afterEvidence(coach: Coach, evidence: Evidence): Coach {
  const { id, text, isCoached, at } = evidence;
  const strokes = evidence.strokes.slice(
    coach.lastRound?.id === id ? coach.lastRound.strokes : 0,
  );
  const model = learn(coach.model, text, strokes, at);
  const alphabet = afterRound(coach.alphabet, model, {
    strokes,
    isCoached,
    at,
  });
  return {
    ...coach,
    model,
    alphabet,
    lastRound: { id, strokes: evidence.strokes.length },
  };
}

/** Of the coach that learns from a round. */
export function coachIdOf(round: {
  readonly layout?: string;
  readonly language?: string;
}): string {
  return idInLanguage(round.layout ?? "", round.language);
}
