import type { GameRound } from "../../../core/games/formats";
import type { RoundSummary } from "../../../core/history/formats";
import type { Targets } from "../../../core/links/typeLink";
import { MINUTE, type Ms } from "../../../core/time";
import {
  addTallies,
  reachesAccuracy,
  reachesSpeed,
  wpm,
  type Tally,
} from "../../../core/typing/figures";
import type { SetTask } from "./assignment";
import {
  addEfforts,
  asJudged,
  creditedTally,
  isTimedEntry,
  meritOf,
  reachesKph,
  type Effort,
} from "./effort";

export type WorkRound = RoundSummary | GameRound;

/** How far a learner has got with one task. It is all read from their rounds. */
export interface TaskWork {
  readonly tries: number;
  readonly isDone: boolean;
  /** What would be handed in: the best try, or every round of their own course. */
  readonly counted: readonly WorkRound[];
  readonly active: Ms;
  /** The latest try, if it was left part of the way through. */
  readonly halfDone?: WorkRound;
}

export function meetsTargets(effort: Effort, targets: Targets): boolean {
  const [tally, { wpm = 0, accuracy = 0 }] = asJudged(effort, targets);
  return (
    reachesSpeed(tally, wpm) &&
    reachesAccuracy(tally, accuracy) &&
    reachesKph(effort, targets) !== false
  );
}

/** Sorts the better first: both targets met, then the accuracy target, then the faster. */
export function betterFirst(
  targets: Targets,
): (a: Effort, b: Effort) => number {
  const rank = (tally: Tally): number =>
    Number(meetsTargets({ tally }, targets)) +
    Number(reachesAccuracy(tally, targets.accuracy ?? 0));
  return (one, other) => {
    const [a, b] = [creditedTally(one), creditedTally(other)];
    return rank(b) - rank(a) || wpm(b) - wpm(a) || a.errors - b.errors;
  };
}

export function effortIn(rounds: readonly WorkRound[]): Effort {
  return addEfforts(
    rounds.map((round) =>
      round.activity === "game"
        ? {
            tally: addTallies([]),
            games: { ...round.tally, active: round.active },
          }
        : round,
    ),
  );
}

function bestOfEach(
  tasks: readonly SetTask[],
  targets: Targets,
  rounds: readonly WorkRound[],
): TaskWork[] {
  const metByEntry = (effort: Effort): number =>
    Number(isTimedEntry(effort) && meetsTargets(effort, targets));
  const isBetter = (a: Effort, b: Effort): number =>
    a.games && b.games
      ? metByEntry(b) - metByEntry(a) ||
        meritOf(b.games) - meritOf(a.games) ||
        a.games.errors - b.games.errors
      : betterFirst(targets)(a, b);
  return tasks.map((task, index) => {
    const own = rounds.filter(({ assignment }) => assignment?.task === index);
    const { active } = effortIn(own).tally;
    if (task.kind === "course") {
      const isDone = active >= task.minutes * MINUTE;
      return { tries: Math.min(own.length, 1), isDone, counted: own, active };
    }
    const ended = own.filter(({ outcome }) => outcome !== "interrupted");
    const effortOf = (round: WorkRound): Effort =>
      effortOn([task], [{ counted: [round] }]);
    const counted = ended
      .sort((a, b) => isBetter(effortOf(a), effortOf(b)))
      .slice(0, 1);
    const halfDone = own
      .slice(-1)
      .find(({ outcome }) => outcome === "interrupted");
    return {
      tries: own.length,
      isDone: counted.length > 0,
      counted,
      active,
      halfDone,
    };
  });
}

/**
 * `rounds` are those of the whole assignment, oldest first. Targets are judged on all the tasks
 * together, so a better try at one can lower the whole. It never takes away targets that were met.
 */
export function workOn(
  tasks: readonly SetTask[],
  targets: Targets,
  rounds: readonly WorkRound[],
): TaskWork[] {
  const latest = bestOfEach(tasks, targets, rounds);
  const isTried = (task = -1): boolean => tasks[task]?.kind !== "course";
  const hasAll = (work: readonly TaskWork[]): boolean =>
    work.every(({ counted }, task) => !isTried(task) || counted.length > 0);
  const passes = (work: readonly TaskWork[]): boolean =>
    meetsTargets(effortOn(tasks, work), targets);
  if (!hasAll(latest) || passes(latest)) return latest;
  for (const [at, { assignment }] of [...rounds.entries()].reverse()) {
    if (!isTried(assignment?.task)) continue;
    const earlier = bestOfEach(tasks, targets, rounds.slice(0, at));
    const work = latest.map((own, task) =>
      isTried(task) ? { ...own, counted: earlier[task]?.counted ?? [] } : own,
    );
    if (!hasAll(work)) break;
    if (passes(work)) return work;
  }
  return latest;
}

/** What the rounds that count for some tasks add up to. */
export function effortOn(
  tasks: readonly SetTask[],
  work: readonly Pick<TaskWork, "counted">[],
): Effort {
  const onProse = tasks.flatMap((task, index) =>
    task.kind === "typing" && task.prose ? (work[index]?.counted ?? []) : [],
  );
  return {
    ...effortIn(work.flatMap(({ counted }) => counted)),
    ...(onProse.length > 0 && { prose: effortIn(onProse).tally }),
  };
}
