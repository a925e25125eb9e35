import { GOOD_ACCURACY } from "../../../core/courses/stars";
import type { PastRound } from "../../../core/history/past";
import { totalsOf } from "../../../core/progress/totals";
import { MINUTE, SECOND } from "../../../core/time";
import {
  reachesAccuracy,
  reachesSpeed,
  wpm,
  type Tally,
} from "../../../core/typing/figures";
import { lessonOf, MOVING, speedNamedBy, type SetSpeed } from "./marks";
import type { Move } from "./move";

/* Rounds are newest first, as the history gives them. */

export type OldSpeed =
  | SetSpeed
  | {
      readonly source: "history";
      readonly wpm: number;
      readonly rounds: number;
    };

/** A round on the new layout that was typed to its end. */
export interface Sample {
  /** All the time on the new layout, up to this round's end. */
  readonly practice: number;
  readonly day: string;
  readonly correct: number;
  readonly active: number;
  /** Its text could hold any letter, so it compares with the old speed. */
  readonly isWhole: boolean;
}

const [LEAST_HISTORY, ENOUGH_HISTORY] = [25 * SECOND, 10 * MINUTE];
export const TEST_ACCURACY = 0.9;
const NOT_RUNNING_TEXT = ["lesson", "level", "welcome", "link", "dictation"];

export function lessonIn({ source }: PastRound): string | undefined {
  return source.kind === "lesson" && source.course === MOVING
    ? source.lesson
    : undefined;
}

function isTimed(round: PastRound): boolean {
  return round.outcome !== "interrupted" && totalsOf([round]).speed.active > 0;
}

function isRunningText(round: PastRound): boolean {
  const { source } = round;
  return (
    !NOT_RUNNING_TEXT.includes(source.kind) &&
    !(source.kind === "test" && /[?&]code=/.test(source.href)) &&
    !(round.activity === "typing" && round.rules.scheme)
  );
}

function startOf(move: Move, rounds: readonly PastRound[]): number {
  const first = rounds.findLast(
    (round) =>
      round.layout === move.to.id && lessonIn(round)?.startsWith(`${move.id} `),
  );
  return first?.startedAt ?? Infinity;
}

/** All on the new layout since the move's first round, wherever they were typed. */
export function roundsOfMove(
  move: Move,
  rounds: readonly PastRound[],
): PastRound[] {
  const start = startOf(move, rounds);
  return rounds.filter(
    ({ layout, startedAt }) => layout === move.to.id && startedAt >= start,
  );
}

function latestSpeed(rounds: readonly PastRound[]): OldSpeed | undefined {
  let time = 0;
  const beyond = rounds.findIndex((round) => {
    time += totalsOf([round]).speed.active;
    return time >= ENOUGH_HISTORY;
  });
  const latest = beyond < 0 ? rounds : rounds.slice(0, beyond + 1);
  const { speed } = totalsOf(latest);
  return speed.active >= LEAST_HISTORY && speed.correct > 0
    ? { source: "history", wpm: wpm(speed), rounds: latest.length }
    : undefined;
}

/** Rounds from before the move come first, since a new layout slows the old one. Monkeytype's name no layout. */
export function oldSpeedOf(
  move: Move,
  rounds: readonly PastRound[],
  marks: readonly string[],
): OldSpeed | undefined {
  const start = startOf(move, rounds);
  const usable = rounds.filter(isTimed).filter(isRunningText);
  const onOld = usable.filter(({ layout }) => layout === move.from.id);
  const isEarlier = ({ startedAt }: PastRound): boolean => startedAt < start;
  return (
    speedNamedBy(marks) ??
    latestSpeed(onOld.filter(isEarlier)) ??
    latestSpeed(usable.filter((round) => !round.layout && isEarlier(round))) ??
    latestSpeed(onOld)
  );
}

/** Oldest first. A round that was left early adds its time, and no speed. */
export function samplesOf(move: Move, ofMove: readonly PastRound[]): Sample[] {
  let practice = 0;
  return ofMove.toReversed().flatMap((round) => {
    const totals = totalsOf([round]);
    practice += totals.practice;
    const isWhole =
      lessonIn(round) === lessonOf(move) ||
      (["test", "text"].includes(round.source.kind) && isRunningText(round));
    return isTimed(round)
      ? [{ practice, day: round.day, ...totals.speed, isWhole }]
      : [];
  });
}

/** The speed that passes a stage: a quarter of the old one, within bounds. */
export function barFor(old: OldSpeed | undefined): number {
  return Math.min(Math.max(Math.round((old?.wpm ?? 40) / 4), 5), 20);
}

export function passes(tally: Tally, bar: number): boolean {
  return reachesAccuracy(tally, GOOD_ACCURACY) && reachesSpeed(tally, bar);
}

/** Firmware would type the new layout in the test, and drills are slower than words. */
export function canMeasure({ words }: Move, isFirmware: boolean): boolean {
  return !isFirmware && words.commonest.length > 0;
}

/** Whether a test on the old layout was careful enough to count. */
export function measuresSpeed(tally: Tally): boolean {
  return reachesAccuracy(tally, TEST_ACCURACY);
}
