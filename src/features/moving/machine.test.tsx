// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect } from "vitest";
import { walkEveryPath } from "../../app/testing/walk";
import { toPassage } from "../../core/typing/passage";
import { typingPlan } from "../../play/typing/plan";
import {
  press,
  ROUND_FINISHED,
  roundState,
  typeThrough,
} from "../../play/typing/testing/rounds";
import { practiceMachine } from "./machine";
import { moveOf } from "./model/testing/moves";
import { Practice } from "./view/Practice";

const move = await moveOf("us", "us(graphite)");

function planned() {
  const plan = typingPlan({
    passage: toPassage("ten tent net"),
    layout: move.to,
    source: { kind: "lesson", course: "moving", lesson: "first" },
    title: "New places",
  });
  return { output: { plan, stage: move.stages[0], steered: [], bar: 10 } };
}

walkEveryPath(practiceMachine, {
  inputs: [{ move, step: "next" }],
  events: (now) =>
    now.matches("typing")
      ? [ROUND_FINISHED, { type: "play", step: 1 }]
      : now.matches("reviewing")
        ? [{ type: "play", step: 2 }]
        : [],
  outcomes: {
    planRound: () => [planned()],
    setUnderWay: [{ output: undefined }],
  },
  view: (actor) => <Practice actor={actor} asked="next" />,
  acts: {
    "round.ended": (_, { context }) => typeThrough(context.round!.plan),
    play: (_, now) => press(now.matches("typing") ? "Restart" : "Next stage"),
  },
  check(now, { events, calls }) {
    const asked = events.filter(({ type }) => type === "play");
    expect(calls.filter(([name]) => name === "planRound")).toEqual(
      ["next", ...asked.map(({ step }) => step)].map((step) => [
        "planRound",
        { move, step },
      ]),
    );
    expect(calls.some(([name]) => name === "setUnderWay")).toBe(
      events.some(({ type }) => type === "round.ended"),
    );
    if (now.matches("typing")) expect(roundState()).toBe("playing");
    if (now.matches("reviewing"))
      expect(document.body.textContent).toContain(
        "You made no slips back to the old layout, and no other errors.",
      );
  },
});
