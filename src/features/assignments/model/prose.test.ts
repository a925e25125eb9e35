import { expect, test } from "vitest";
import { tasksOf } from "./assignment";
import { ms } from "../../../core/time";
import { addTallies, wpm } from "../../../core/typing/figures";
import { briefOf, signOf } from "./brief";
import { speedOf } from "./effort";
import { proseStep } from "./makeSteps";
import { countsIn, markOf } from "./mark";
import { assignmentOf, resultOf } from "./testing/pupil";
import { betterFirst, meetsTargets } from "./work";

const PROSE = "Write to Mrs. Lee today. Then file the copy. Go home.";
const step = proseStep({ seconds: 1, form: "running", seed: "1" }, PROSE);
const warmUp = { kind: "text", title: "", text: "a warm up" } as const;
const set = assignmentOf("", { steps: [warmUp, step] });

test("a step holds whole sentences, and is free in a strict assignment", () => {
  expect(step.text).toBe("Write to Mrs. Lee today.");
  expect(tasksOf(set).map(({ rule }) => rule)).toEqual(["strict", "free"]);
});

test("copy typing is other rules, and a brief with no prose says nothing of it", () => {
  const copied = assignmentOf("", {
    steps: [warmUp, { ...step, form: "copy" }],
  });
  expect(briefOf(copied).rules).not.toBe(briefOf(set).rules);
  expect(briefOf(assignmentOf("a warm up"))).not.toHaveProperty("prose");
});

test("a mark counts the prose apart, in a short result too", () => {
  const full = resultOf("Ada", set, { missRate: 0 });
  const { name, at, day, code, brief, tries } = full;
  const heading = { name, at, day, code, brief, tries };
  for (const result of [full, { ...heading, counts: countsIn(full) }]) {
    const { tally, prose } = markOf(result)!;
    expect(prose!.attempts).toBe(tally.attempts - warmUp.text.length);
  }
});

/** A minute in which every error is left in. */
const minuteOf = (attempts: number, errors: number) => ({
  ...{ attempts, errors, uncorrected: errors, correct: attempts - errors },
  ...{ inWholeWords: 0, active: ms(60_000) },
});
const onProse = (attempts: number, errors: number) => {
  const tally = minuteOf(attempts, errors);
  return { tally, prose: tally };
};

test("a speed target goes by net WPM on prose, and by right keys elsewhere", () => {
  const sloppy = onProse(250, 10);
  expect(wpm(sloppy.tally)).toBe(48);
  expect(meetsTargets(sloppy, { wpm: 40 })).toBe(true);
  expect(meetsTargets(sloppy, { wpm: 41 })).toBe(false);
  expect(meetsTargets({ tally: sloppy.tally }, { wpm: 48 })).toBe(true);
  expect(betterFirst({ wpm: 42 })(sloppy, onProse(210, 0))).toBeGreaterThan(0);
});

test("beside other typing, prose adds its net keys, and never fewer than none", () => {
  const beside = (prose: ReturnType<typeof minuteOf>) =>
    speedOf({ tally: addTallies([prose, minuteOf(100, 0)]), prose });
  expect(beside(minuteOf(250, 10))).toBe(30);
  expect(beside(minuteOf(250, 100))).toBe(10);
});

test("a test in Swiss spelling is the test that was set", () => {
  const signed = (text: string) =>
    signOf({ text, rule: "free", pausesOnBlur: true, seconds: 60 });
  const text = "Die große Straße am Fluss ist seit Montag gesperrt.";
  expect(signed(text.replaceAll("ß", "ss"))).toEqual(signed(text));
  expect(signed(text.replaceAll("ß", "s"))).not.toEqual(signed(text));
});
