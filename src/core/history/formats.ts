import * as v from "valibot";
import { SCHEME_NAMES } from "../typing/script";
import { RULES } from "../typing/typing";
import {
  count,
  day,
  duration,
  moment,
  owned,
  restored,
  version,
} from "./fields";
import { upgradeRecord } from "./upgradeRecord";

/* The shapes of what a typing round stores. */

const header = {
  ...owned,
  activity: v.literal("typing"),
  layout: v.string(),
  rules: v.object({
    version: count,
    rule: v.picklist(RULES),
    pausesOnBlur: v.boolean(),
    seconds: v.optional(count),
    /** On a round of a key sequence: its scheme, and "exact" after it if only the shown keys were right. */
    scheme: v.optional(v.string()),
  }),
};

function listOf<const Fields extends v.TupleItems>(
  fields: Fields,
): v.GenericSchema<
  unknown,
  readonly Readonly<v.InferOutput<v.TupleSchema<Fields, undefined>>>[]
> {
  return v.array(v.tuple(fields));
}

export const passageFormat = v.object({
  text: v.string(),
  asides: listOf([count, v.string()]),
  script: v.optional(
    v.object({
      scheme: v.picklist(SCHEME_NAMES),
      isExact: v.boolean(),
      pieces: listOf([count, v.string(), v.string()]),
      glosses: listOf([count, v.string()]),
      unspelled: v.string(),
    }),
  ),
});

const source = v.variant("kind", [
  v.object({ kind: v.literal("welcome") }),
  v.object({
    kind: v.literal("level"),
    level: count,
    language: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal("lesson"),
    course: v.string(),
    lesson: v.string(),
  }),
  /** `isOwn` marks a drill of the learner's own words, which may come from their own text. */
  v.object({ kind: v.literal("link"), isOwn: v.optional(v.literal(true)) }),
  v.object({ kind: v.literal("dictation") }),
  v.object({ kind: v.literal("assignment") }),
  v.object({ kind: v.literal("room") }),
  v.object({ kind: v.literal("coach") }),
  v.object({ kind: v.literal("daily") }),
  v.object({ kind: v.literal("test"), href: v.string() }),
  v.object({ kind: v.literal("text"), text: v.string(), from: count }),
]);

const goal = v.variant("kind", [
  v.object({ kind: v.literal("adaptive") }),
  v.object({ kind: v.literal("fixed"), wpm: v.number() }),
  v.object({
    kind: v.literal("race"),
    wpm: v.number(),
    splits: v.pipe(v.array(count), v.readonly()),
  }),
]);

export const tallyFormat = v.object({
  attempts: count,
  errors: count,
  correct: count,
  uncorrected: count,
  inWholeWords: count,
  active: duration,
});

export const summaryFormat = v.object({
  ...header,
  /** Rises each time the round is saved, so that an old copy never replaces a newer one. */
  revision: count,
  restored,
  /** The language that was being typed, if that was not its layout's. */
  language: v.optional(v.string()),
  source,
  title: v.string(),
  startedAt: moment,
  /** The learner's local date when the round began. */
  day,
  /** The date of its last key, if that is another. */
  lastDay: v.optional(day),
  outcome: v.picklist(["finished", "timed-out", "lost", "interrupted"]),
  /** Its part in a day's ten minutes. */
  stage: v.optional(v.picklist(["old-speed", "warm-up", "work", "test"])),
  /** Only on a round that may stand as a best: among its kind, and on its very text. */
  record: v.optional(
    v.pipe(
      v.object({
        /** The id of its kind, or the title of a learner’s own text. */
        name: v.string(),
        kind: v.string(),
        text: v.string(),
        wpm: v.number(),
      }),
      v.transform(upgradeRecord),
    ),
  ),
  /** The assignment that it was typed for, and the task in it. */
  assignment: v.optional(v.object({ key: v.string(), task: count })),
  /** The ids of the tags that were in force as it began, parted by spaces. */
  tags: v.optional(v.string()),
  tally: tallyFormat,
});

export const journalFormat = v.object({
  ...header,
  content: passageFormat,
  goal: v.optional(goal),
  log: v.string(),
});

export const completionFormat = v.object({
  version,
  profile: v.string(),
  course: v.string(),
  lesson: v.string(),
  stars: v.pipe(count, v.maxValue(3)),
});

export const textFormat = v.object({
  ...owned,
  title: v.string(),
  length: count,
  /** An index into the text: where to carry on, unless its bookmark says more. */
  place: count,
  addedAt: count,
  author: v.optional(v.string()),
  /** The id of the book's next volume. */
  next: v.optional(v.string()),
  restored,
  /** On one form of a book: which book, and how often the learner had changed its form by then. */
  book: v.optional(v.object({ id: v.string(), choices: count })),
});

/** `start` is an index into the text, and `depth` counts the parts that it is inside. */
const chapter = v.object({ start: count, title: v.string(), depth: count });

export const textBodyFormat = v.object({
  version,
  id: v.string(),
  passage: passageFormat,
  /** Those that an EPUB lists, in the order of the text. */
  chapters: v.optional(v.array(chapter)),
  /** On one form of a book: the text as it was supplied, and how it was set out. */
  origin: v.optional(
    v.object({
      source: v.string(),
      lines: v.optional(v.picklist(["joined", "kept"])),
      part: v.optional(v.picklist(["story", "whole"])),
    }),
  ),
});

/** The places that jumps have left, the latest first, and where the last one landed unless it was a return. */
export const trailFormat = v.object({
  places: v.array(count),
  landed: v.optional(count),
});

/** All that one round changes in storage. It is written whole or not at all. */
export const saveFormat = v.object({
  version,
  summary: summaryFormat,
  journal: journalFormat,
  completion: v.optional(completionFormat),
  bookmark: v.optional(
    v.object({
      text: v.string(),
      place: count,
      lap: v.optional(count),
      left: v.optional(count),
      trail: v.optional(trailFormat),
    }),
  ),
});

export type Source = v.InferOutput<typeof source>;
export type RoundSummary = v.InferOutput<typeof summaryFormat>;
export type Journal = v.InferOutput<typeof journalFormat>;
export type Completion = v.InferOutput<typeof completionFormat>;
export type OwnText = v.InferOutput<typeof textFormat>;
export type Chapter = v.InferOutput<typeof chapter>;
export type Save = v.InferOutput<typeof saveFormat>;
