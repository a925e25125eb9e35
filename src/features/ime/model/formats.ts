import * as v from "valibot";
import { count } from "../../../core/history/fields";
import { IME_LANGUAGES } from "../../../core/tests/inputMethods";
import { WORDS } from "../../../core/tests/test";

export const IME_LISTS = [200, 1000] as const;

export const LENGTHS = [
  { mode: "seconds", amount: 30 },
  { mode: "seconds", amount: 60 },
  { mode: "seconds", amount: 300 },
  { mode: "words", amount: 25 },
] as const;

export const LONGEST_TEXT = 40_000;

const orderFormat = v.object({
  language: v.picklist(IME_LANGUAGES),
  mode: v.picklist(["seconds", "words"]),
  amount: v.pipe(count, v.minValue(1), v.maxValue(WORDS.most)),
  list: v.picklist(IME_LISTS),
  hasPunctuation: v.boolean(),
});

export const contentFormat = v.object({
  game: v.literal("ime"),
  order: orderFormat,
  /** Its words are parted by spaces, which are typed only in Korean. */
  text: v.pipe(v.string(), v.minLength(1), v.maxLength(LONGEST_TEXT)),
});

export const stepFormat = v.object({
  kind: v.literal("ime"),
  order: orderFormat,
  /** Empty until the language's words have come. */
  text: v.pipe(v.string(), v.maxLength(LONGEST_TEXT)),
});

/** What was asked for, before chance made a text of it. */
export type Order = v.InferOutput<typeof orderFormat>;
export type ImeContent = v.InferOutput<typeof contentFormat>;
export type ImeStep = v.InferOutput<typeof stepFormat>;
