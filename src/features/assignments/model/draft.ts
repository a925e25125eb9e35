import type { PastJournal } from "../../../core/history/past";
import { tasksOf, type Assignment } from "./assignment";
import { briefOf } from "./brief";
import { finishedOn, type Go } from "./goes";
import { partOf, type FullResult } from "./result";
import type { WorkRound } from "./work";

/** A result that lacks only what says whose it is. */
export type Draft = Omit<FullResult, "name" | "by" | "code">;

export function roundsToHandIn({ work }: Go): WorkRound[] {
  return work.flatMap(({ counted, halfDone }) =>
    counted.length > 0 ? counted : (halfDone ?? []),
  );
}

/** Undefined until something has been typed or played. */
export function draftFrom(
  assignment: Assignment,
  go: Go,
  journals: readonly PastJournal[],
): Draft | undefined {
  const [tasks, rounds, { work }] = [
    tasksOf(assignment),
    roundsToHandIn(go),
    go,
  ];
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
    day: rounds.map(finishedOn).sort().at(-1) ?? last.day,
    brief: briefOf(assignment),
    tries: work.reduce((sum, { tries }) => sum + tries, 0),
    parts,
    ...(games.length > 0 && { games }),
  };
}
