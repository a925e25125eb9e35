import type { PastRound } from "../../../core/history/past";
import type { Aim } from "../../../core/history/settings";
import { proseTestAt } from "../../../core/links/proseLink";
import { proseKind, type ProseTerms } from "../../../core/tests/prose";
import { MINUTE } from "../../../core/time";

export const MINUTES_A_DAY = 10;

/** A job seeker's day: a warm-up, some copy typing, and the test that most employers set. */
const JOB_TESTS: readonly ProseTerms[] = [
  { seconds: 120, form: "running" },
  { seconds: 180, form: "copy" },
  { seconds: 300, form: "running" },
];

export interface Today {
  readonly minutes: number;
  readonly isDone: boolean;
  /** For a job seeker, the test that is next. */
  readonly test?: ProseTerms;
}

function onJobTests(rounds: readonly PastRound[]): Today {
  const taken = rounds.flatMap(({ source, outcome }) => {
    const test = source.kind === "test" && proseTestAt(source.href);
    return test && outcome !== "interrupted"
      ? [proseKind({ ...test, language: undefined })]
      : [];
  });
  const left = JOB_TESTS.filter((test) => !taken.includes(proseKind(test)));
  const secondsLeft = left.reduce((sum, { seconds }) => sum + seconds, 0);
  return {
    minutes: MINUTES_A_DAY - secondsLeft / 60,
    isDone: left.length === 0,
    test: left[0],
  };
}

/** The coach's day ends with a test that was not paused. */
function onCoachsPath(rounds: readonly PastRound[]): Today {
  const staged = rounds
    .filter((round) => round.activity === "typing")
    .filter(({ stage }) => stage !== undefined);
  const isDone = staged.some(({ stage, record }) => stage === "test" && record);
  const active = staged.reduce((sum, { tally }) => sum + tally.active, 0);
  const minutes = Math.min(Math.floor(active / MINUTE), MINUTES_A_DAY - 1);
  return { minutes: isDone ? MINUTES_A_DAY : minutes, isDone };
}

/** How an aim's ten minutes stand, from today's rounds. Where it has no set rounds, any practice counts. */
export function todayFor(
  aim: Aim,
  rounds: readonly PastRound[],
  minutesPractised: number,
): Today {
  if (aim === "job") return onJobTests(rounds);
  if (aim === "speed") return onCoachsPath(rounds);
  const minutes = Math.min(minutesPractised, MINUTES_A_DAY);
  return { minutes, isDone: minutes === MINUTES_A_DAY };
}
