import * as v from "valibot";
import { hashOf } from "../../../core/hash";
import { day } from "../../../core/history/fields";
import { FASTEST_TARGET } from "../../../core/links/typeLink";
import { Refusal, type CommonReason } from "../../../core/refusal";
import {
  isOverLimit,
  TOO_LONG,
  toPassage,
  type Passage,
} from "../../../core/typing/passage";
import { RULES, type Rule } from "../../../core/typing/typing";
import { contentOfGame } from "../../../core/games/steps";
import { TEN_KEY } from "../../../core/tests/materials";
import { shortText, stepFormat, tasksIn, type Task } from "./steps";

export const MOST_STEPS = 12;
export const LONGEST_NOTE = 500;
export const LONGEST_ADDRESS = 1000;
export const FASTEST_KPH = 30_000;

export const targetsFormat = v.object({
  wpm: v.optional(
    v.pipe(v.number(), v.minValue(0), v.maxValue(FASTEST_TARGET)),
  ),
  accuracy: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  kph: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(FASTEST_KPH))),
});

/** An address with a user name in it could pass for another host's. */
export const HTTPS = /^https:\/\/[a-z\d.-]+(:\d+)?\/\S*$/;

export const formFormat = v.object({
  address: v.pipe(v.string(), v.maxLength(LONGEST_ADDRESS), v.regex(HTTPS)),
  nameField: shortText,
  resultField: shortText,
});

export const assignmentFormat = v.object({
  /** It stays the same through edits, so that every version's results share a column. */
  id: shortText,
  title: shortText,
  note: v.pipe(v.string(), v.maxLength(2 * LONGEST_NOTE)),
  rule: v.picklist(RULES),
  blur: v.picklist(["pause", "continue"]),
  keyboard: v.picklist(["own", "shown", "hidden"]),
  games: v.boolean(),
  targets: targetsFormat,
  steps: v.pipe(v.array(stepFormat), v.maxLength(MOST_STEPS)),
  due: v.optional(day),
  form: v.optional(formFormat),
});

export type Assignment = v.InferOutput<typeof assignmentFormat>;
export type Form = v.InferOutput<typeof formFormat>;

/** A task, with all that its rounds are played under. */
export type SetTask = Task & {
  readonly rule: Rule;
  readonly pausesOnBlur: boolean;
  /** Empty for a game, and for the learner's own course. */
  readonly passage: Passage;
};

export function blankAssignment(id: string): Assignment {
  return {
    id,
    title: "",
    note: "",
    rule: "strict",
    blur: "pause",
    keyboard: "own",
    games: false,
    targets: {},
    steps: [{ kind: "text", title: "", text: "" }],
  };
}

const setTasks = new WeakMap<Assignment, readonly SetTask[]>();

export function tasksOf(assignment: Assignment): readonly SetTask[] {
  const tasks =
    setTasks.get(assignment) ??
    assignment.steps.flatMap(tasksIn).map((task) => ({
      ...task,

      rule: (task.kind === "typing" && task.rule) || assignment.rule,
      pausesOnBlur: assignment.blur === "pause",
      passage:
        task.kind === "typing"
          ? (task.passage ?? toPassage(task.text))
          : toPassage(""),
    }));
  setTasks.set(assignment, tasks);
  return tasks;
}

export function hasDataEntry({ steps }: Assignment): boolean {
  return steps.some(({ kind }) => kind === TEN_KEY);
}

/** Why an assignment, or the link or file that should hold one, cannot be used. Steps are numbered from 1. */
export type AssignmentReason =
  | CommonReason
  | Readonly<
      | { code: "no-steps" | "file-without-assignment" | "link-to-no-lesson" }
      | { code: "too-many-steps"; most: number; extra: number }
      | { code: "nothing-to-play" | "nothing-to-type"; step: number }
    >;

export type AssignmentRefusal = Refusal<AssignmentReason>;

/** Why it cannot be done as it stands, if it cannot. */
export function troubleWith({
  steps,
}: Assignment): AssignmentRefusal | undefined {
  if (steps.length === 0) return new Refusal({ code: "no-steps" });
  // Steps that were added in two places can come to more than the builder allows.
  const extra = steps.length - MOST_STEPS;
  if (extra > 0)
    return new Refusal({ code: "too-many-steps", most: MOST_STEPS, extra });
  const texts = steps.map((step) =>
    tasksIn(step).flatMap((task) => (task.kind === "typing" ? task.text : [])),
  );
  if (isOverLimit(texts.flat().join(""))) return TOO_LONG;
  for (const [index, step] of steps.entries()) {
    const tasks = tasksIn(step);
    if (tasks.some((task) => task.kind === "game" && !contentOfGame(task.step)))
      return new Refusal({ code: "nothing-to-play", step: index + 1 });
    if (
      tasks.length === 0 ||
      texts[index]?.some((text) => toPassage(text).text === "")
    )
      return new Refusal({ code: "nothing-to-type", step: index + 1 });
  }
  return undefined;
}

/** What a learner's rounds are filed under. New texts or rules are new work; a new note is not. */
export function workKeyOf(assignment: Assignment): string {
  const { id, steps, rule, blur } = assignment;
  return `${id}-${hashOf(JSON.stringify([steps, rule, blur]))}`;
}
