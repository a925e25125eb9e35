import { HARNESS } from "../../playwright.config";
import type { Plan } from "../../src/engine/round/activity";
import type { ClockName } from "../../src/engine/round/clock";
import { typingPlanOf } from "../../src/engine/round/testing/player";
import { quizPlan } from "../../src/engine/round/testing/quiz";
import type { Act } from "./acts";
import type { Game } from "./oracle";

/** One kind of round: the plan that the chart is explored with, and the page that should match. */
export interface Scene {
  name: string;
  plan: Plan;
  /** Opens a new round each time that it is given a new number. */
  address: (visit: number) => string;
  game: Game;
  /** The text, where it is known beforehand. */
  text?: string;
  /** What can be done here besides what can be done anywhere. */
  acts: Act[];
  /** Walk every move from every state, not only the moves that no earlier scene has made. */
  isExhaustive: boolean;
}

function link(
  name: string,
  text: string,
  options: Partial<Game>,
  acts: Act[],
): Scene {
  const game: Game = {
    clock: "typing",
    length: text.length,
    pausesOnBlur: true,
    ...options,
  };
  const rule = game.isFree ? "free" : "strict";
  const blur = game.pausesOnBlur ? "pause" : "continue";
  // A long text would carry on from its kept place, so each visit gets its own.
  const variant = (visit: number) => (text.length > 500 ? text + visit : text);
  return {
    name,
    plan: { ...typingPlanOf(text, rule), pausesOnBlur: game.pausesOnBlur },
    address: (visit) =>
      `#/type?text=${variant(visit)}&rule=${rule}&blur=${blur}&visit=${visit}`,
    game,
    text,
    acts,
    isExhaustive: text.length < 500,
  };
}

function quiz(
  clock: ClockName,
  seconds: number | undefined,
  acts: Act[],
): Scene {
  const setup = { questions: 2, seconds };
  return {
    name: `a quiz on the ${clock} clock`,
    plan: quizPlan(clock, setup),
    address: (visit) =>
      `${HARNESS}#/?clock=${clock}&setup=${JSON.stringify(setup)}&visit=${visit}`,
    game: { clock, length: 2, pausesOnBlur: true, isQuiz: true, seconds },
    acts: ["wrong", "stop", ...acts],
    isExhaustive: clock === "countdown" || clock === "shared",
  };
}

const lesson: Scene = {
  name: "a lesson",
  plan: { ...typingPlanOf("dd kk dk"), intro: ["d", "k"] },
  address: () => "#/courses/en/home-2",
  game: { clock: "typing", length: Infinity, pausesOnBlur: true, intro: 2 },
  acts: ["wrong", "skip"],
  isExhaustive: false,
};

export const SCENES: Scene[] = [
  link("a strict text", "ab", {}, ["wrong", "backspace"]),
  link(
    "a free text that continues on blur",
    "ab",
    { isFree: true, pausesOnBlur: false },
    ["backspace"],
  ),
  link("a long text", "abcde".repeat(101), {}, ["stop"]),
  lesson,
  quiz("countdown", 10, ["restore"]),
  quiz("shared", undefined, ["start"]),
  quiz("typing", undefined, []),
];
