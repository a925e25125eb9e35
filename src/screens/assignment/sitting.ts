import * as v from "valibot";
import {
  loadResumeCode,
  type Draft,
} from "../../activities/typing/handIn/draft";
import { today } from "../../browser/clock";
import { loadJournals, loadWorkFor } from "../../browser/storage/history";
import { readLocal, writeLocal } from "../../browser/storage/local";
import { ownName } from "../../browser/storage/profiles";
import {
  tasksOf,
  workKeyOf,
  type Assignment,
} from "../../engine/assignments/assignment";
import { briefOf } from "../../engine/assignments/brief";
import { partOf } from "../../engine/assignments/result";
import { workOn, type TaskWork } from "../../engine/assignments/work";
import { planTask, type PlannedGame, type PlannedTask } from "./taskPlan";

/** What the learner has asked to see. Left open, it is the first task that is not done. */
export interface Wish {
  readonly task?: number | "overview";
  /** A half-done round is not carried on. */
  readonly isFresh?: boolean;
  /** The link has just been opened, so any work so far may be the last pupil's. */
  readonly isArrival?: boolean;
}

/** What the screen shows: a task to type, or else the overview. */
export interface Sitting {
  readonly work: readonly TaskWork[];
  readonly planned?: PlannedTask | PlannedGame;
  readonly draft?: Draft;
  /** When the work that was found on arrival was last added to. */
  readonly foundAt?: number;
}

const goName = (assignment: Assignment): string =>
  ownName(`go:${workKeyOf(assignment)}`);
const goOf = (assignment: Assignment): number =>
  readLocal(goName(assignment), v.number()) ?? 0;

/** For the next pupil at a shared computer. The earlier rounds stay in the history. */
export function startAfresh(assignment: Assignment): void {
  writeLocal(goName(assignment), goOf(assignment) + 1);
}

async function draftOf(
  assignment: Assignment,
  work: readonly TaskWork[],
): Promise<Draft | undefined> {
  const tasks = tasksOf(assignment);
  const rounds = work.flatMap(({ counted, halfDone }) =>
    counted.length > 0 ? counted : (halfDone ?? []),
  );
  const journals = await loadJournals(rounds.map(({ id }) => id));
  const parts = rounds.flatMap(
    ({ id, outcome, assignment: { task } = { task: 0 } }) => {
      const journal = journals.find((one) => one.id === id);
      const set = tasks[task];
      const share =
        set?.kind === "course"
          ? { minutes: set.minutes }
          : outcome === "interrupted"
            ? { from: 0 }
            : {};
      return journal?.activity === "typing"
        ? { ...partOf(journal, task), ...share }
        : [];
    },
  );
  const games = rounds.flatMap(({ id, assignment: { task } = { task: 0 } }) => {
    const journal = journals.find((one) => one.id === id);
    return journal?.activity === "game"
      ? { task, content: journal.content, log: journal.log }
      : [];
  });
  const [last] = rounds.toSorted((a, b) => b.startedAt - a.startedAt);
  if (last === undefined || parts.length + games.length === 0) return undefined;
  return {
    at: last.startedAt,
    day: today(),
    code: await loadResumeCode(),
    brief: briefOf(assignment),
    tries: work.reduce((sum, { tries }) => sum + tries, 0),
    parts,
    ...(games.length > 0 && { games }),
  };
}

export async function loadSitting(
  assignment: Assignment,
  wish: Wish,
): Promise<Sitting> {
  const key = `${workKeyOf(assignment)}-${goOf(assignment)}`;
  const rounds = await loadWorkFor(key);
  const work = workOn(tasksOf(assignment), assignment.targets, rounds);
  if (wish.isArrival && rounds.length > 0)
    return { work, foundAt: rounds.at(-1)?.startedAt };
  const task = wish.task ?? work.findIndex(({ isDone }) => !isDone);
  if (task === "overview" || task < 0)
    return { work, draft: await draftOf(assignment, work) };
  const halfDone = wish.isFresh ? undefined : work[task]?.halfDone;
  return { work, planned: await planTask(assignment, { key, task }, halfDone) };
}
