import { expect, test } from "vitest";
import { englishCourse } from "../../../core/content/english/course";
import { FORMAT_VERSION } from "../../../core/history/version";
import { Refusal } from "../../../core/refusal";
import { towerGame } from "../../tower/model/rules";
import { windfallGame } from "../../windfall/model/rules";
import type { ArcadeProgress } from "./formats";
import { afterRound, gradeOf } from "./grade";
import { keysLearned } from "./keys";
import { readOrder } from "./link";
import { editedArcade, mergeArcades } from "./progress";
import { dealt, roundOf } from "./testing/players";

const { rules } = towerGame;
const TWENTY = "asdf asdf asdf asdf asdf";
const blank: ArcadeProgress = {
  version: FORMAT_VERSION,
  id: "arcade",
  profile: "p",
  kind: "arcade",
  bests: {},
  isUntimed: false,
};

test("the keys learned are those up to the furthest star", () => {
  const learned = (...lessons: string[]) =>
    keysLearned(englishCourse, new Map(lessons.map((id) => [id, 1]))).join("");
  expect(learned()).toBe("fj");
  expect(learned("home-1", "home-3")).toBe("fjdksl");
  expect(learned("backspace-1")).toBe("fjdksla;gh");
});

test("a link gives keys, a length, a pass mark and no timer", () => {
  const query = { KEYS: "a s a;", length: "50", accuracy: "90", timer: "off" };
  expect(readOrder(Object.entries(query))).toEqual({
    keys: "as;",
    length: 50,
    passMark: 0.9,
    isUntimed: true,
  });
});

test.each([
  ["keys", "fff"],
  ["length", "19"],
  ["length", "601"],
  ["accuracy", "most"],
  ["timer", "5"],
])("a link with %s=%s is refused", (name, value) => {
  expect(readOrder([[name, value]])).toBeInstanceOf(Refusal);
});

test("stars go by accuracy and the pass mark, and the third by the game's aim", () => {
  const grade = (slips: string, passMark?: number, times = 1) => {
    const words = Array<string>(times).fill(TWENTY).join(" ");
    const round = roundOf(towerGame, words, { order: { keys: "", passMark } });
    return gradeOf(rules, round.type(slips + words).round.state);
  };
  expect(grade("xxxx")).toEqual({ stars: 0, accuracyNeeded: 0.85 });
  expect(grade("xxxx", 0.8)).toEqual({ stars: 1, accuracyNeeded: 0.95 });
  expect(grade("xx", undefined, 2)).toEqual({ stars: 2 });
  expect(grade("x")).toEqual({ stars: 3 });
  expect(grade("x", 1)).toEqual({ stars: 0, accuracyNeeded: 1 });
});

test("a mashed round is nobody's speed, and lowers no best", () => {
  const after = (before: ArcadeProgress, keys: string) =>
    afterRound(before, rules, roundOf(towerGame, "as").type(keys).round.state);
  const cared = after(blank, "as");
  expect(cared).toMatchObject({ pace: 500, bests: { tower: 20 } });
  expect(after({ ...cared, pace: 900 }, "xxas")).toEqual({
    ...cared,
    pace: 900,
  });
});

test("a round is about a minute and a half at the player's last pace", () => {
  const progress = { isUntimed: true, pace: 600 };
  const content = dealt(windfallGame, { keys: "fj" }, 1, { progress });
  expect(content).toMatchObject({ pace: 600, limit: "lifted" });
  expect(content.targets.split(" ")).toHaveLength(150);
});

test("two copies keep every best, and the later of each choice", () => {
  const here = editedArcade(blank, { ...blank, pace: 700, bests: { dash: 5 } });
  const there = editedArcade(blank, {
    ...blank,
    isUntimed: true,
    bests: { dash: 3, tower: 9 },
  });
  expect(mergeArcades(here, there)).toEqual(mergeArcades(there, here));
  expect(mergeArcades(here, there)).toMatchObject({
    pace: 700,
    isUntimed: true,
    bests: { dash: 5, tower: 9 },
  });
});

test("a journal gives the first go at each key, timed only where that is fair", () => {
  const round = roundOf(towerGame, "ask as").key("a").at(1).key("s");
  round.at(2).type("xxk").at(5).key("a").at(5.5).key("s");
  const { text, strokes } = towerGame.typing!.keysIn(
    round.plan.setup,
    round.round.log,
  );
  expect(text).toBe("ask as");
  expect(strokes).toEqual([
    { index: 0, key: "a" },
    { index: 1, key: "s", after: "a", time: 1000 },
    { index: 2, key: "k", after: "s", typedInstead: "x" },
    { index: 4, key: "a" },
    { index: 5, key: "s", after: "a", time: 500 },
  ]);
});
