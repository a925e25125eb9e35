import * as v from "valibot";
import { DEFAULT_PROFILE, FORMAT_VERSION } from "../history/formats";
import type { Stroke } from "../review/strokes";
import { afterRound, FIRST_ALPHABET } from "./alphabet";
import { learn } from "./learn";
import { EMPTY_MODEL, modelFormat } from "./model";

const pathFormat = v.object({
  targetWpm: v.number(),
  looksAtKeys: v.boolean(),
  startedAt: v.number(),
});

export const coachFormat = v.object({
  version: v.literal(FORMAT_VERSION),
  profile: v.string(),
  layout: v.string(),
  model: modelFormat,
  alphabet: v.object({
    earned: v.string(),
    newest: v.string(),
    isPlaced: v.boolean(),
  }),
  /** The keys that the learner has asked to work on. Empty leaves it to the coach. */
  chosen: v.string(),
  path: v.optional(pathFormat),
});

/** All that the coach knows of one learner on one layout. Its size does not grow with history. */
export type Coach = v.InferOutput<typeof coachFormat>;
export type Path = v.InferOutput<typeof pathFormat>;

export interface Evidence {
  readonly text: string;
  readonly strokes: readonly Stroke[];
  /** Whether the coach wrote the text. */
  readonly isCoached: boolean;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export function newCoach(layout: string): Coach {
  const owner = {
    version: FORMAT_VERSION,
    profile: DEFAULT_PROFILE,
    layout,
  } as const;
  return { ...owner, model: EMPTY_MODEL, alphabet: FIRST_ALPHABET, chosen: "" };
}

export function storable(coach: Coach): v.InferInput<typeof coachFormat> {
  const { key, pair, word } = coach.model;
  return {
    ...coach,
    model: { ...coach.model, key: [...key], pair: [...pair], word: [...word] },
  };
}

export function afterEvidence(coach: Coach, evidence: Evidence): Coach {
  const model = learn(
    coach.model,
    evidence.text,
    evidence.strokes,
    evidence.at,
  );
  return {
    ...coach,
    model,
    alphabet: afterRound(coach.alphabet, model, evidence),
  };
}
