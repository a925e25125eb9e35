import { expect, test } from "vitest";
import { ms } from "../time";
import type { GameRound } from "./formats";
import { keyedBests, keyedRoundsIn } from "./keyedRounds";

function roundOf(id: string, net: number, seconds: number, more = {}) {
  const active = ms(seconds * 1000);
  const keyed = { gross: 500, net, offPad: 0, active };
  const tally = { attempts: 500, errors: 0, score: 0, keyed };
  const outcome = "timed-out";
  return { activity: "game", id, outcome, active, tally, ...more } as GameRound;
}

const rounds = keyedRoundsIn([
  roundOf("long", 150, 180),
  roundOf("equalled", 100, 60),
  roundOf("paused", 200, 60, { pauses: 1 }),
  roundOf("left", 200, 60, { outcome: "interrupted" }),
  roundOf("guest", 200, 60, { assignment: { key: "a-x", task: 0 } }),
  roundOf("lesson", 200, 60, { outcome: "finished" }),
  roundOf("game", 0, 60, { tally: { attempts: 9, errors: 0, score: 9 } }),
  roundOf("best", 100, 60),
  roundOf("slow", 80, 60),
  roundOf("all wrong", 0, 120),
]);

test("a trend has the learner's own data entry that was typed to its end", () => {
  expect(rounds.map(({ id }) => id).join()).toBe(
    "long,equalled,paused,lesson,best,slow,all wrong",
  );
});

test("each length of test has one best, from a test with no pause", () => {
  expect(keyedBests(rounds).map(({ id }) => id)).toEqual(["best", "long"]);
});
