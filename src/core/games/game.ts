import type * as v from "valibot";
import type { Stroke } from "../review/strokes";
import type { Activity, Input } from "../round/activity";
import type { Ms } from "../time";
import type { Committed } from "./committed";
import { addKeyed, type Keyed } from "./keyed";
import { addWritten, writtenIn, type Written } from "./written";

/** Each game adds its own line here, from its `model/rules.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by augmentation
export interface GameTypes {}

export type GameName = keyof GameTypes;
export type GameContent = GameTypes[GameName]["content"];
/** A game as a step of an assignment. */
export type GameStep = GameTypes[GameName]["step"];
/** What outlasts a game's rounds, such as a best. Its id tells it from every other. */
export type GameProgress = GameTypes[GameName]["progress"];

type Format<Value> = v.GenericSchema<unknown, Value>;

/** `lifted` is a limit that the player has switched off. */
export type TimeLimit = "none" | "on" | "lifted";

interface TimeLimitRules<Content> {
  of(content: Content): TimeLimit;
  /** The same task with no time limit. It notes the limit that it had, so that a teacher can tell. */
  lift(content: Content): Content;
}

interface StepRules<Content, Step> {
  readonly kind: string;
  readonly format: Format<Step>;
  /** Undefined while it has nothing to play. */
  contentOf(step: Step): Content | undefined;
  /** Left out, it is the game's. */
  titleOf?(step: Step): string;
  /** What the teacher chose, without what chance then made of it. */
  recipeOf?(step: Step): unknown;
}

interface ProgressRules<Progress> {
  readonly kind: string;
  readonly format: Format<Progress>;
  /** All that either copy has to show. */
  merge(one: Progress, other: Progress): Progress;
  /** `after` as an edit of `before`, so that it outranks any older copy. */
  edited?(before: Progress | undefined, after: Progress): Progress;
}

/** The first go at each key, and the text that those keys make. */
export interface TypedKeys {
  readonly text: string;
  readonly strokes: Stroke[];
}

interface TypingRules<Content> {
  layoutOf(content: Content): string;
  /** It throws a SyntaxError if the entries are damaged. */
  keysIn(content: Content, log: string): TypedKeys;
}

/** The counts of a game's round. It has no words a minute. */
export interface GameTally {
  readonly attempts: number;
  readonly errors: number;
  readonly score: number;
  /** Data entry has this in place of points. */
  readonly keyed?: Keyed;
  /** So has a test through an input method. */
  readonly committed?: Committed;
  /** A sum has this in its place. */
  readonly written?: Written;
}

/** What the history and the gradebook know of a game. Its content is all that its activity starts from. */
export interface Game<
  Content = GameContent,
  State = unknown,
  Step = GameStep,
  Progress = GameProgress,
  Move extends Input = Input,
> {
  readonly name: GameName;
  readonly title: string;
  readonly format: Format<Content>;
  /** What it plays may be the learner's own, so a teacher sees only the time spent, unless they set it. */
  readonly playsOwnFiles?: boolean;
  readonly timeLimit?: TimeLimitRules<Content>;
  /** Left out, teachers cannot set it. */
  readonly step?: StepRules<Content, Step>;
  readonly progress?: ProgressRules<Progress>;
  /** Given by a game of touch typing, whose keys count in Progress and teach the coach. */
  readonly typing?: TypingRules<Content>;
  activityFor(content: Content): Activity<Content, State, Move>;
  /** It is given the active time wherever the tally is shown or kept. */
  tallyOf(state: State, active?: Ms): GameTally;
  /** What went wrong, once for each time that it did. */
  troublesIn(state: State): string[];
  /** The same for any two rounds of the same task. */
  identityOf(content: Content): string;
  /** What a journal must keep, if that is less than all. */
  partReached?(content: Content, state: State): Content;
}

export function addGameTallies(tallies: readonly GameTally[]): GameTally {
  const sum = (count: "attempts" | "errors" | "score"): number =>
    tallies.reduce((total, tally) => total + tally[count], 0);
  const keyed = tallies.flatMap((tally) => tally.keyed ?? []);
  const written = tallies.flatMap((tally) => writtenIn(tally) ?? []);
  return {
    attempts: sum("attempts"),
    errors: sum("errors"),
    score: sum("score"),
    ...(keyed.length > 0 && { keyed: addKeyed(keyed) }),
    ...(written.length > 0 && { written: addWritten(written) }),
  };
}

/** Data entry and tests through an input method give none. */
export function hasPoints(tally: GameTally): boolean {
  const [{ attempts, keyed }, written] = [tally, writtenIn(tally)];
  return (
    (keyed ?? written) === undefined ||
    attempts !== (keyed?.gross ?? 0) + (written?.attempts ?? 0)
  );
}
