import { expect, test } from "vitest";
import { LONGEST_OWN_ID } from "../../../core/layouts/keptLayout";
import { strokeFor } from "../../../core/layouts/layout";
import { seededRandom } from "../../../core/random";
import { changeOf } from "./changes";
import { effortOf } from "./gain";
import {
  marksNaming,
  moveNamedBy,
  nameOf,
  nextChoice,
  nextStage,
  speedNamedBy,
} from "./marks";
import { gainOf, lostSigns } from "./move";
import { canMeasure } from "./speeds";
import { attempt, moveOf } from "./testing/moves";
import { oldSpeedText, stageText } from "./text";

const colemak = await moveOf("us", "us(colemak)");

test("Colemak keeps ten letters, and only E and P change hands", () => {
  const having = (wanted: string) =>
    Array.from("abcdefghijklmnopqrstuvwxyz")
      .filter((letter) => changeOf(colemak, letter) === wanted)
      .join("");
  expect(having("stays")).toBe("abchmqvwxz");
  expect(having("hand")).toBe("ep");
  expect(having("place")).toBe("gjnt");
  expect(having("finger")).toBe("dfiklorsuy");
});

test("effort grows with reach, a weak finger and Shift", () => {
  const effort = (key: string) => effortOf(colemak.from, key);
  expect(["f", "s", "a", "g", "F"].map(effort)).toEqual([1, 1.25, 1.5, 2, 2]);
});

test("common letters that come home are first, and a common one that gains nothing precedes a rare one", () => {
  const order = colemak.stages.flatMap(({ keys }) => keys);
  expect(order.slice(0, 4).sort()).toEqual(["e", "n", "o", "t"]);
  expect(order.indexOf("d")).toBeLessThan(order.indexOf("j"));
  expect(order.slice(-2).sort()).toEqual([":", ";"]);
});

test("the way back costs what the move gained", async () => {
  expect(gainOf(colemak)).toBeGreaterThan(0.15);
  expect(gainOf(await moveOf("us(colemak)", "us"))).toBeLessThan(-0.15);
});

test("other scripts and equal layouts are no move", async () => {
  expect(await attempt("us", "ru")).toBe("other-script");
  expect(await attempt("gr", "de")).toBe("other-script");
  expect(await attempt("us", "us")).toBe("nothing-moves");
});

test.each([
  ["us", "us(graphite)", true],
  ["us(dvorak)", "us(canary)", true],
  ["us", "gb", true],
  ["fr", "fr(bepo)", true],
  ["de", "de(neo)", true],
  ["us", "de", true],
  ["ru", "ru(phonetic)", true],
  ["tr", "tr(f)", true],
  ["ge", "ge(ergonomic)", false],
])(
  "from %s to %s, each key is taught once, in texts of only what has been met",
  async (from, to, hasWords) => {
    const move = await moveOf(from, to);
    const taught = move.stages.flatMap(({ keys }) => keys);
    expect(new Set(taught).size).toBe(taught.length);
    expect(move.words.words.length > 0).toBe(hasWords);
    const met = new Set([" "]);
    for (const { key, change } of move.letters)
      if (change === "stays") met.add(key);
      else expect(taught).toContain(key);
    for (const stage of move.stages) {
      for (const key of stage.keys) met.add(key);
      const text = stageText(move, stage, taught, seededRandom(stage.number));
      expect(Array.from(text).filter((key) => !met.has(key))).toEqual([]);
      const plain = stageText(move, stage, [], seededRandom(1));
      expect(stage.keys.filter((key) => !plain.includes(key))).toEqual([]);
      expect(stage.keys.length).toBeLessThanOrEqual(6);
    }
    for (const key of oldSpeedText(move, seededRandom(1)))
      expect(strokeFor(move.from, key)).toBeDefined();
  },
);

test("Graphite, where one letter stays, begins with real words", async () => {
  const move = await moveOf("us", "us(graphite)");
  const text = stageText(move, move.stages[0]!, [], seededRandom(1));
  const words = new Set(text.split(" "));
  expect([...words].filter((one) => !move.words.words.includes(one))).toEqual(
    [],
  );
  expect(words.size).toBeGreaterThan(12);
});

test("the next stage follows the furthest passed, and the last has no end", () => {
  const after = (...passed: number[]) =>
    nextStage(
      colemak,
      passed.map((number) => nameOf(colemak.stages.at(number)!)),
    ).number;
  const last = colemak.stages.length;
  expect([after(), after(0), after(0, 2), after(-1)]).toEqual([1, 2, 4, last]);
});

test("the latest choice wins in any order, and can be withdrawn", () => {
  const marks = ["keys etn", "9 given 50", "10 test 61", "10 given 70"];
  for (const order of [marks, marks.toReversed()])
    expect(speedNamedBy(order)).toEqual({ source: "test", wpm: 61 });
  expect(speedNamedBy([...marks, nextChoice(marks)])).toBeUndefined();
  const chosen = [nextChoice([], "us", "de")];
  expect(moveNamedBy(chosen)).toEqual({ from: "us", to: "de" });
  expect(moveNamedBy([...chosen, nextChoice(chosen)])).toBeUndefined();
});

test("no mark holds two layouts of one's own, and the move is still named", () => {
  const longest = (letter: string) => "own-en-".padEnd(LONGEST_OWN_ID, letter);
  const ids = { from: longest("a"), to: longest("b") };
  const marks = marksNaming([], ids);
  for (const mark of marks)
    expect(mark.length).toBeLessThan(LONGEST_OWN_ID + 20);
  expect(moveNamedBy(marks)).toEqual(ids);
  expect(moveNamedBy(marks.slice(1))).toBeUndefined();
  expect(moveNamedBy([`1 ${ids.from} ${ids.to}`])).toEqual(ids);
});

test("the signs that Neo has no known key for are named", async () => {
  expect(lostSigns(await moveOf("de", "de(neo)"))).toEqual(
    expect.arrayContaining([...'?!:;()"']),
  );
  expect(lostSigns(colemak)).toEqual([]);
});

test("the old speed is measured only on words, and not through firmware", async () => {
  expect(canMeasure(colemak, false)).toBe(true);
  expect(canMeasure(colemak, true)).toBe(false);
  expect(canMeasure(await moveOf("ge", "ge(ergonomic)"), false)).toBe(false);
});

test("a layer costs a held key, and the angle mod changes fingers", async () => {
  const split = await moveOf("us", "us(dvorak)", {
    board: "split36",
    fingers: "",
  });
  // The layer has the apostrophe under L.
  expect(effortOf(split.from, "'")).toBe(effortOf(split.from, "l") + 1);
  const angled = await moveOf("us", "us(colemak_dh)", {
    board: "ansi",
    fingers: "KeyC.3-KeyX.2-KeyZ.1",
  });
  expect(effortOf(angled.to, "d")).toBeLessThan(effortOf(angled.to, "x"));
  expect(strokeFor(angled.to, "d")?.key.finger.name).toBe("index");
});
