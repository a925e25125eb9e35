import { hashOf } from "../../../core/hash";
import type { Move, Stage } from "./move";

/*
 * What a move keeps, it keeps as completions with no star, which merge and travel as stars do.
 * A choice is numbered, so that the latest wins on every computer. These names must not change.
 */

/** The course of every round of a move, and of the choice of which is under way. */
export const MOVING = "moving";
export const OLD_SPEED = "old-speed";
export const [SLOWEST, FASTEST] = [5, 300];

const EVERY_KEY = "all";
const LAYOUT = "layout ";

export interface LayoutIds {
  readonly from: string;
  readonly to: string;
}

/** A speed that was given, or measured by the move's own test. */
export interface SetSpeed {
  readonly source: "given" | "test";
  readonly wpm: number;
}

/** Holds the stages that were passed, and the choices of old speed. */
export function courseOf({ id }: Move): string {
  return `${MOVING}.${id}`;
}

/** A stage is named by its keys, so what was passed outlasts a change in their order. */
export function nameOf({ keys }: Stage): string {
  return keys.length > 0 ? `keys ${keys.join("")}` : EVERY_KEY;
}

export function lessonOf({ id }: Move, name: string = EVERY_KEY): string {
  return `${id} ${name}`;
}

function latestChoice(marks: readonly string[]): [number, ...string[]] {
  const [turn = "0", ...values] =
    marks
      .filter((mark) => /^\d+( |$)/.test(mark))
      .sort((a, b) => parseInt(a) - parseInt(b) || (a < b ? -1 : 1))
      .at(-1)
      ?.split(" ") ?? [];
  return [Number(turn), ...values];
}

/** With no values, it withdraws the last choice. */
export function nextChoice(
  marks: readonly string[],
  ...values: readonly (string | number)[]
): string {
  return [latestChoice(marks)[0] + 1, ...values].join(" ");
}

function shortNameOf(id: string): string {
  return id.startsWith("own-") ? `#${hashOf(id).toString(36)}` : id;
}

/** A server takes no key with two ids of own layouts, so each has a mark to itself, and the choice has its hash. */
export function marksNaming(
  marks: readonly string[],
  { from, to }: LayoutIds,
): string[] {
  const long = [from, to].filter((id) => shortNameOf(id) !== id);
  return [
    ...long.map((id) => LAYOUT + id),
    nextChoice(marks, shortNameOf(from), shortNameOf(to)),
  ];
}

export function moveNamedBy(marks: readonly string[]): LayoutIds | undefined {
  const ids = marks
    .filter((mark) => mark.startsWith(LAYOUT))
    .map((mark) => mark.slice(LAYOUT.length));
  const [, ...names] = latestChoice(marks);
  const [from, to] = names.map((name) =>
    name.startsWith("#") ? ids.find((id) => shortNameOf(id) === name) : name,
  );
  return from && to ? { from, to } : undefined;
}

export function speedNamedBy(marks: readonly string[]): SetSpeed | undefined {
  const [, source, speed] = latestChoice(marks);
  const wpm = Number(speed);
  return (source === "given" || source === "test") && wpm > 0
    ? { source, wpm }
    : undefined;
}

export function passedStages(move: Move, marks: readonly string[]): Stage[] {
  const passed = new Set(
    marks.flatMap((mark) => Array.from(/^keys (.+)/.exec(mark)?.[1] ?? "")),
  );
  return move.stages.filter(({ keys }) =>
    keys.length > 0
      ? keys.every((key) => passed.has(key))
      : marks.includes(EVERY_KEY),
  );
}

/** Past the last one, it is the last. */
export function stageAt({ stages }: Move, number: number): Stage {
  const stage = stages[Math.min(number, stages.length) - 1];
  if (!stage) throw new RangeError(`There is no stage ${number}`);
  return stage;
}

/** The one after the furthest that was passed, so that passing a later stage skips ahead. */
export function nextStage(move: Move, marks: readonly string[]): Stage {
  return stageAt(move, (passedStages(move, marks).at(-1)?.number ?? 0) + 1);
}
