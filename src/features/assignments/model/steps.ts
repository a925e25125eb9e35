import { allGames } from "../../../core/catalog";
import * as v from "valibot";
import { LONGEST_OWN_ID } from "../../../core/layouts/keptLayout";
import { TYPED_LANGUAGES } from "../../../core/layouts/typedLanguages";
import { count } from "../../../core/history/fields";
import { passageFormat } from "../../../core/history/formats";
import { AGE_BANDS } from "../../../core/journey/ages";
import { STEPS_IN_ALL } from "../../../core/journey/lands";
import { unpacked } from "../../../core/schemes/packed";
import {
  PROSE_FORMS,
  PROSE_LANGUAGES,
  type ProseForm,
  type ProseTerms,
} from "../../../core/tests/prose";
import { SECONDS } from "../../../core/tests/test";
import type { Passage } from "../../../core/typing/passage";
import { SCHEME_NAMES, type SchemeName } from "../../../core/typing/script";
import { LONGEST_TITLE } from "../../../core/typing/title";
import { RULES, type Rule } from "../../../core/typing/typing";
import { gameStepFormat } from "../../../core/games/steps";
import type { GameStep } from "../../../core/games/game";

/* A step holds its finished text, and only as much of its recipe as the builder needs to show it. */

export const MOST_LESSONS = 10;
export const MOST_TIMES = 5;
export const MOST_MINUTES = 60;

export const shortText = v.pipe(v.string(), v.maxLength(2 * LONGEST_TITLE));
const text = v.string();
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(count, v.minValue(1), v.maxValue(most));

const lessons = v.pipe(
  v.array(
    v.object({
      id: shortText,
      title: shortText,
      rule: v.optional(v.picklist(RULES)),
      text,
    }),
  ),
  v.maxLength(MOST_LESSONS),
);

const typedStepFormat = v.variant("kind", [
  v.object({ kind: v.literal("text"), title: shortText, text }),
  v.object({ kind: v.literal("words"), times: upTo(MOST_TIMES), text }),
  v.object({ kind: v.literal("drill"), keys: shortText, text }),
  v.object({ kind: v.literal("lessons"), lessons }),
  // It has lessons of the layout's course, or else a text.
  v.object({
    kind: v.literal("layout"),
    /** Its `idInLanguage`. */
    layout: v.pipe(v.string(), v.maxLength(LONGEST_OWN_ID + "@xx".length)),
    byPlace: v.boolean(),
    lessons,
    title: shortText,
    text,
  }),
  v.object({
    kind: v.literal("scheme"),
    scheme: v.picklist(SCHEME_NAMES),
    isExact: v.boolean(),
    /** The teacher's own text, as they wrote it. */
    title: shortText,
    text,
    /** That text in keys, or else lessons, which have ids. Each passage is packed. */
    sheets: v.pipe(
      v.array(
        v.object({
          id: v.optional(shortText),
          title: shortText,
          passage: passageFormat,
        }),
      ),
      v.maxLength(MOST_LESSONS),
    ),
  }),
  v.object({
    kind: v.literal("test"),
    seconds: upTo(SECONDS.most),
    language: v.optional(v.picklist(TYPED_LANGUAGES)),
    text,
  }),
  v.object({
    kind: v.literal("prose"),
    seconds: upTo(SECONDS.most),
    form: v.picklist(PROSE_FORMS),
    language: v.optional(v.picklist(PROSE_LANGUAGES)),
    seed: shortText,
    text,
  }),
  v.object({
    kind: v.literal("course"),
    minutes: upTo(MOST_MINUTES),
    /** For a pupil who has chosen none, and has begun no course. */
    language: v.optional(v.picklist(TYPED_LANGUAGES)),
    /** Set for minutes of the journey. A pupil who has yet to begin it starts at step `from`, counted from 1. */
    journey: v.optional(
      v.object({ age: v.picklist(AGE_BANDS), from: upTo(STEPS_IN_ALL) }),
    ),
  }),
]);

export const stepFormat = v.union([typedStepFormat, gameStepFormat]);

export type TypedStep = v.InferOutput<typeof typedStepFormat>;

export type Step = v.InferOutput<typeof stepFormat>;
export type StepOf<Kind extends Step["kind"]> = Extract<
  Step,
  { readonly kind: Kind }
>;

export function blankSchemeStep(scheme: SchemeName): StepOf<"scheme"> {
  return {
    kind: "scheme",
    scheme,
    isExact: false,
    title: "",
    text: "",
    sheets: [],
  };
}

/** The words that a teacher or a course gave a text, which may be none, or else what a view words its title from. */
export type TaskTitle = Readonly<
  | { of: "given"; text: string }
  | { of: "words" }
  | { of: "drill"; keys: string }
  | { of: "test"; seconds: number }
  | ({ of: "prose" } & ProseTerms)
>;

/** One thing for the learner to do. A step has one or more. */
export type Task =
  | {
      readonly kind: "typing";
      readonly title: TaskTitle;
      readonly text: string;
      readonly seconds?: number;
      /** Set on a test that is scored as employers do. */
      readonly prose?: ProseForm;
      /** That of a test, if not English. */
      readonly language?: string;
      /** The lesson of the course that it is, and that it earns stars for. */
      readonly lesson?: string;
      /** Set where the text makes no sense under the other rule. */
      readonly rule?: Rule;
      /** The course that the lesson is of, if not the English one. */
      readonly course?: string;
      /** Left out, it is the learner's own. */
      readonly layout?: string;
      readonly byPlace?: boolean;
      /** On a key sequence: the text, with what it stands for. */
      readonly passage?: Passage;
    }
  | Readonly<StepOf<"course">>
  | { readonly kind: "game"; readonly step: GameStep };

/** Enough for 400 words a minute. */
const CHARACTERS_A_SECOND = 34;

/** A link has no room for all the words that a fast typist needs, so a test's come round again. */
function looped(words: string, seconds: number): string {
  const times = Math.ceil((seconds * CHARACTERS_A_SECOND) / (words.length + 1));
  return words && Array<string>(times).fill(words).join(" ");
}

const given = (text: string): TaskTitle => ({ of: "given", text });

export function tasksIn(step: Step): Task[] {
  const kind = "typing";
  switch (step.kind) {
    case "text":
      return [{ kind, title: given(step.title), text: step.text }];
    case "words":
      return [{ kind, title: { of: "words" }, text: step.text }];
    case "drill":
      return [
        {
          kind,
          title: { of: "drill", keys: step.keys },
          text: step.text,
        },
      ];
    case "lessons":
      return step.lessons.map(({ id, title, ...lesson }) => ({
        kind,
        ...lesson,
        title: given(title),
        lesson: id,
      }));
    case "layout": {
      const { layout, byPlace } = step;
      const tasks = tasksIn({
        ...step,
        kind: step.lessons.length > 0 ? "lessons" : "text",
      });
      return tasks.map((task) => ({
        ...task,
        course: layout,
        layout,
        byPlace,
      }));
    }
    case "scheme":
      return step.sheets.map(({ id, title, passage: sheet }) => {
        const { script, ...keys } = unpacked(sheet);
        const passage = {
          ...keys,
          script: script && { ...script, isExact: step.isExact },
        };
        return {
          kind,
          title: given(title),
          text: keys.text,
          lesson: id,
          course: step.scheme,
          passage,
        };
      });
    case "test": {
      const { seconds, language } = step;
      return [
        {
          kind,
          title: { of: "test", seconds },
          text: looped(step.text, seconds),
          seconds,
          ...(language && { language }),
        },
      ];
    }
    case "prose": {
      const { seconds, form, language } = step;
      return [
        {
          kind,
          title: { of: "prose", seconds, form },
          text: looped(step.text, seconds),
          seconds,
          prose: form,
          ...(language && { language }),
          rule: "free",
        },
      ];
    }
    case "course":
      return [step];
    default:
      return [{ kind: "game", step }];
  }
}

export function isKnownKind(kind: string): boolean {
  return (
    typedStepFormat.options.some(
      ({ entries }) => entries.kind.literal === kind,
    ) || allGames().some(({ step }) => step?.kind === kind)
  );
}
