// @vitest-environment jsdom
import { fireEvent } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { createActor, fromCallback } from "xstate";
import { walkEveryPath } from "../../app/testing/walk";
import { leftAt } from "../../core/round/round";
import { Player } from "../../core/round/testing/player";
import { keepStars } from "../../platform/storage/history";
import { tenKeyMachine } from "./machine";
import { planFor, type Booking, type TenKeyRound } from "./plan";

vi.mock(import("../../platform/storage/history"), async (original) => ({
  ...(await original()),
  keepStars: vi.fn(),
}));

const booking: Booking = {
  order: { drill: "lesson", lesson: "home" },
  filing: { title: "Home" },
};
const plan = planFor(booking);
const finished = new Player(plan).type(plan.setup.text).round as TenKeyRound;
const begun = new Player(plan).type(plan.setup.text.slice(0, 5)).round;
const left = leftAt(begun, begun.now) as TenKeyRound;
const heard = vi.fn();
const owner = createActor(
  fromCallback(({ receive }) => receive(heard)),
).start();

beforeEach(() => void vi.clearAllMocks());

walkEveryPath(tenKeyMachine, {
  inputs: [{ ...booking, owner }],
  events: [
    { type: "again" },
    { type: "round.ended", round: finished },
    { type: "round.ended", round: left },
  ],
  check(snapshot, { events }) {
    const ended = events.filter(({ type }) => type === "round.ended");
    expect(heard.mock.calls.flat()).toEqual(ended);
    expect(keepStars).toHaveBeenCalledTimes(
      ended.filter(({ round }) => round === finished).length,
    );
    const isFirstGo = events.every(({ type }) => type !== "again");
    expect(snapshot.context.plan.intro).toEqual(
      isFirstGo ? [..."456\n"] : undefined,
    );
    if (events.at(-1)?.round === finished) {
      const isLetThrough = fireEvent.keyDown(document.body, { key: "Enter" });
      expect(isLetThrough).toBe(false);
    }
  },
});

test.each([
  ["work-0", 1],
  ["work-guest", 0],
])("a lesson filed under %s adds stars %i times", (key, times) => {
  const filing = { title: "Home", assignment: { key, task: 0 } };
  const actor = createActor(tenKeyMachine, { input: { ...booking, filing } });
  const own = planFor({ ...booking, filing });
  const round = new Player(own).type(own.setup.text).round as TenKeyRound;
  actor.start().send({ type: "round.ended", round });
  actor.stop();
  expect(keepStars).toHaveBeenCalledTimes(times);
});
