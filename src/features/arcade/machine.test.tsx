// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { createActor, fromCallback } from "xstate";
import { walkEveryPath } from "../../app/testing/walk";
import { toGameSave } from "../../core/games/save";
import { leftAt } from "../../core/round/round";
import { Player } from "../../core/round/testing/player";
import { keep } from "../../platform/storage/outbox";
import type { RoundOf } from "../../play/game/plan";
import { windfallGame } from "../windfall/model/rules";
import { arcadeMachine } from "./machine";
import type { ArcadeGame } from "./model/game";
import { planFor, type ArcadePlan, type Booking } from "./plan";
import { changeArcade, loadArcadeProgress } from "./storage/progress";

const booking: Booking = {
  game: windfallGame as unknown as ArcadeGame,
  order: { keys: "asdfjkl", length: 300 },
  filing: { title: "Windfall" },
};
const plan = await planFor(booking);
const apples = plan.setup.targets;
const finished = new Player(plan).type(apples).round as RoundOf<ArcadePlan>;
const begun = new Player(plan).type(apples.slice(0, 5)).round;
const left = leftAt(begun, begun.now) as RoundOf<ArcadePlan>;
const heard = vi.fn();
const owner = createActor(
  fromCallback(({ receive }) => receive(heard)),
).start();

beforeEach(async () => {
  heard.mockClear();
  await changeArcade((before) => ({ ...before, bests: {} }));
});

walkEveryPath(arcadeMachine, {
  inputs: [{ ...booking, owner }],
  outcomes: { deal: [{ output: plan }] },
  events: [
    { type: "again" },
    { type: "round.ended", round: finished },
    { type: "round.ended", round: left },
  ],
  async check(snapshot, { events, calls }) {
    const ended = events.filter(({ type }) => type === "round.ended");
    expect(heard.mock.calls.flat()).toEqual(ended);
    expect(calls).toHaveLength(
      1 + events.filter(({ type }) => type === "again").length,
    );
    expect((await loadArcadeProgress()).bests.windfall).toBe(
      ended.some(({ round }) => round === finished)
        ? finished.state.run.score
        : undefined,
    );
    if (snapshot.matches("dealt")) expect(snapshot.context.plan).toBe(plan);
  },
});

function kept(id: string, round: RoundOf<ArcadePlan>) {
  const stamp = { id, revision: 1, startedAt: Date.now(), day: "2026-03-02" };
  keep(toGameSave(plan.game, round, plan.label, stamp));
  return stamp;
}

test("a half-done round carries on with its own targets", async () => {
  const filing = { title: "", stamp: kept("left", left), log: begun.log };
  const carried = await planFor({ ...booking, filing });
  expect(carried.setup.targets).toBe(apples);
  expect(new Player(carried).round.state.run.done).toBe(3);
});

test("a key that is missed in one round is known to the coach, and comes more often in the next", async () => {
  const timesOfK = (text: string) => text.split("k").length - 1;
  const round = new Player(plan).type(apples.replaceAll("k", "xk")).round;
  kept("missed", round as RoundOf<ArcadePlan>);
  // Of 300 keys, its even share is 43, and with the coach's lean 136.
  expect(timesOfK((await planFor(booking)).setup.targets)).toBeGreaterThan(75);
  expect(timesOfK(apples)).toBeLessThan(75);
});
