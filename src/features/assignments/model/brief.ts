import * as v from "valibot";
import { hashOf } from "../../../core/hash";
import { count, day } from "../../../core/history/fields";
import { schemeTerms, type Script } from "../../../core/typing/script";
import type { Rule } from "../../../core/typing/typing";
import { targetsFormat, tasksOf, type Assignment } from "./assignment";
import { contentOfGame } from "../../../core/games/steps";
import { shortText } from "./steps";
import { gameNamed } from "../../../core/catalog";
import type { GameContent } from "../../../core/games/game";

/** What a result says of its assignment: enough to build a gradebook from results alone. */
export const briefFormat = v.object({
  id: shortText,
  title: shortText,
  targets: targetsFormat,
  due: v.optional(day),
  tasks: count,
  /** Digests of all its texts, and of all its rules. */
  texts: count,
  rules: count,
  /** The tasks that are tests on prose, if any are. */
  prose: v.optional(v.array(count)),
});

export type Brief = v.InferOutput<typeof briefFormat>;

/** Digests of one task's text and rules, which can be had from the task or from a journal of it. */
export type Sign = readonly [text: number, rules: number];

export interface Played {
  readonly text: string;
  readonly rule: Rule;
  readonly pausesOnBlur: boolean;
  readonly seconds?: number;
  readonly script?: Script;
}

/** Every journal of a test holds at least this much of its text. */
export const TEST_OPENING = 40;

export function signOf({
  text,
  rule,
  pausesOnBlur,
  seconds,
  script,
}: Played): Sign {
  return [
    // A Swiss pupil is given a test with no ß, and it is the same test.
    hashOf(
      seconds === undefined
        ? text
        : text.replaceAll("ß", "ss").slice(0, TEST_OPENING),
    ),
    hashOf(
      `${rule} ${pausesOnBlur} ${seconds}${script ? schemeTerms(script) : ""}`,
    ),
  ];
}

/** A game's rules are all in its content. */
export function gameSignOf(content: GameContent | undefined): Sign {
  return [
    hashOf(content ? gameNamed(content.game).identityOf(content) : ""),
    0,
  ];
}

/** A learner's own course has none: everyone's text is different. */
export function signsOf(assignment: Assignment): (Sign | undefined)[] {
  return tasksOf(assignment).map((task) => {
    if (task.kind === "game") return gameSignOf(contentOfGame(task.step));
    return task.kind === "typing"
      ? signOf({ ...task, ...task.passage })
      : undefined;
  });
}

/** Part of the format: released results carry it, and the ids of shares are digests of it. */
export const UNTITLED = "Typing assignment";

export function briefOf(assignment: Assignment): Brief {
  const { id, targets, due, keyboard } = assignment;
  const tasks = tasksOf(assignment);
  const texts = tasks.map((task) =>
    task.kind === "game"
      ? gameSignOf(contentOfGame(task.step))
      : task.passage.text,
  );
  const terms = tasks
    .filter((task) => task.kind !== "game")
    .map((task) => [
      task.rule,
      task.pausesOnBlur,
      task.kind === "typing" ? task.seconds : task.minutes,
      ...(task.passage.script ? [schemeTerms(task.passage.script)] : []),
      ...(task.kind === "typing" && task.prose ? [task.prose] : []),
    ]);
  const prose = tasks.flatMap((task, index) =>
    task.kind === "typing" && task.prose ? [index] : [],
  );
  return {
    id,
    title: assignment.title.trim() || UNTITLED,
    targets,
    due,
    tasks: tasks.length,
    texts: hashOf(JSON.stringify(texts)),
    rules: hashOf(JSON.stringify([keyboard, ...new Set(terms.map(String))])),
    ...(prose.length > 0 && { prose }),
  };
}
