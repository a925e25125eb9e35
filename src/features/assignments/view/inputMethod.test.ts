import { expect, test } from "vitest";
import { ms } from "../../../core/time";
import { addTallies } from "../../../core/typing/figures";
import { addGames, speedOf, type GamesPlayed } from "../model/effort";
import { meetsTargets, workOn } from "../model/work";
import { describeEffort, effortInBrief } from "./brief";

const halfMinute = (right: number): GamesPlayed => {
  const active = ms(30_000);
  const committed = { language: "zh", kind: "", right, active } as const;
  return { attempts: 50, errors: 50 - right, score: 0, active, committed };
};
const game = { attempts: 100, errors: 0, score: 7, active: ms(600_000) };
const effortOf = (...played: GamesPlayed[]) => ({
  tally: addTallies([]),
  games: addGames(played),
});

test("tests through an input method add up to characters a minute, and no points", () => {
  const effort = effortOf(effortOf(halfMinute(50)).games!, halfMinute(40));
  expect(speedOf(effort)).toBe(90);
  expect(effortInBrief(effort)).toBe("90 CPM · 90%");
  expect(describeEffort(effort)[0]).toMatchObject({ stat: "cpm", value: 90 });
});

test("another game's time is not counted against them", () => {
  expect(effortInBrief(effortOf(halfMinute(50), game))).toBe(
    "7 points · 100 CPM · 100%",
  );
});

test("they are held to the accuracy target, and not to words a minute", () => {
  const effort = effortOf(halfMinute(45));
  expect(meetsTargets(effort, { wpm: 200, accuracy: 0.9 })).toBe(true);
  expect(meetsTargets(effort, { accuracy: 0.91 })).toBe(false);
});

test("a slower try that meets the accuracy target is the one that counts", () => {
  const tries = [
    { ...halfMinute(45), attempts: 60, errors: 15 },
    { ...halfMinute(30), attempts: 30, errors: 0 },
  ].map(({ active, ...tally }) => ({
    activity: "game",
    outcome: "completed",
    assignment: { task: 0 },
    active,
    tally,
  }));
  const countedFor = (targets: object) =>
    workOn([{ kind: "game" }] as never, targets, tries as never)[0]!.counted;
  expect(countedFor({})).toEqual([tries[0]]);
  expect(countedFor({ accuracy: 0.95 })).toEqual([tries[1]]);
});

test("beside data entry, the two speeds lead and there is no score", () => {
  const active = ms(60_000);
  const keyed = { gross: 100, net: 100, offPad: 0, active };
  const entry = { attempts: 100, errors: 0, score: 0, active, keyed };
  const stats = describeEffort(effortOf(halfMinute(50), entry)).map(
    ({ stat }) => stat,
  );
  expect(stats.slice(0, 2)).toEqual(["net-kph", "cpm"]);
  expect(stats).not.toContain("score");
});
