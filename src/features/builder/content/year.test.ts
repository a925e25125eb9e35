import { expect, onTestFinished, test } from "vitest";
import { us } from "../../../core/content/layouts/us";
import { inLanguage } from "../../../core/layouts/inLanguage";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { goalSpeed } from "../../../core/journey/ages";
import { checkIn, weekIn } from "../../../core/yearIds";
import {
  assignmentHref,
  readAssignment,
} from "../../assignments/model/assignmentLink";
import { idForCopyOf } from "../address";
import {
  ageInUse,
  nextUnused,
  PLAN_AGES,
  usedAmong,
  type PlanAge,
} from "../model/year";
import { assignmentFor, planFor } from "../view/year/plan";
import { CHECK_TEXTS, checkText } from "./checkTexts";
import { loadCommonWords } from "../../../core/content/languages/commonWords";

const yearFor = (age: PlanAge) =>
  planFor(age).map((item) => assignmentFor(item, "0123456789"));
const weeksFor = (age: PlanAge) => yearFor(age).filter(({ id }) => weekIn(id));

test.each([
  ["7-10", 3, 15],
  ["11-13", 2, 17],
  ["14-17", 2, 15],
] as const)(
  "ages %s have 30 weeks of %i sittings of %i minutes",
  (age, times, minutes) => {
    expect(weeksFor(age).map(({ steps }) => steps)).toEqual(
      Array.from({ length: 30 }, (_, at) =>
        Array<unknown>(times).fill({
          kind: "course",
          minutes,
          journey: { age, from: 12 * at + 1 },
        }),
      ),
    );
  },
);

test("every link opens the same, and leaves room in Google Classroom for a host and a form", () => {
  for (const one of PLAN_AGES.flatMap(yearFor)) {
    const href = assignmentHref(one) as string;
    expect(href.length).toBeLessThan(1500);
    expect(readAssignment(href)).toEqual(one);
  }
});

test.each(PLAN_AGES)(
  "for %s accuracy rises, and a modest speed comes after the last letter",
  (age) => {
    const targets = weeksFor(age).map((week) => week.targets);
    const accuracies = targets.map(({ accuracy }) => accuracy);
    expect([accuracies[0], accuracies[29]]).toEqual([0.85, 0.94]);
    expect(accuracies).toEqual(accuracies.toSorted());
    expect(targets.findIndex(({ wpm }) => wpm)).toBe(12);
    for (const [at, { wpm = 0 }] of targets.entries())
      expect(wpm).toBeLessThan(0.7 * goalSpeed(age, (at >> 1) / 14));
    const speedIn = (week: number) => targets[week - 1]!.wpm!;
    expect(speedIn(21)).toBeLessThan(speedIn(20));
    for (const week of [25, 27, 29])
      expect(speedIn(week)).toBeLessThan(speedIn(24));
  },
);

test("the checks open the year, halve it and close it, and differ only in their texts", () => {
  const year = yearFor("7-10");
  const checks = year.filter(({ id }) => checkIn(id));
  expect(checks.map((one) => year.indexOf(one))).toEqual([0, 16, 32]);
  expect(checks.map(({ id }) => checkIn(idForCopyOf(id)))).toEqual([1, 2, 3]);
  expect(
    checks.map(({ rule, blur, keyboard, targets, steps }) => [
      rule,
      blur,
      keyboard,
      targets,
      steps,
    ]),
  ).toEqual(
    Object.values(CHECK_TEXTS).map((text) => [
      "strict",
      "pause",
      "shown",
      {},
      [{ kind: "test", seconds: 120, text }],
    ]),
  );
});

// A beginner gets through only the opening.
test.each([
  [60, 0.15, 0.35],
  [120, 0.11, 0.1],
  [Infinity, 0.04, 0.1],
])(
  "the first %d characters of the checks match in letters and in word length",
  (length, letters, words) => {
    const texts = Object.values(CHECK_TEXTS).map((text) =>
      text.slice(0, length),
    );
    const shareOf = (key: string, text: string) =>
      (text.split(key).length - 1) / text.length;
    const wordLength = (text: string) =>
      text.replaceAll(" ", "").length / text.split(" ").length;
    for (const [at, one] of texts.entries()) {
      const other = texts[(at + 1) % texts.length]!;
      expect(one).toMatch(/^[a-z ]+$/);
      expect(one).not.toBe(other);
      const moved = [...new Set(one + other)].reduce(
        (sum, key) =>
          sum + Math.abs(shareOf(key, one) - shareOf(key, other)) / 2,
        0,
      );
      expect(moved).toBeLessThan(letters);
      expect(Math.abs(wordLength(one) - wordLength(other))).toBeLessThan(words);
    }
  },
);

test("the next week follows the last that was used for those ages", () => {
  const [young, old] = [yearFor("7-10"), yearFor("14-17")];
  const next = (age: PlanAge, ...kept: typeof young) =>
    nextUnused(planFor(age), usedAmong(kept, age))?.stem;
  expect(next("7-10")).toBe("check.1.");
  expect(next("7-10", young[0]!)).toBe("week.1.");
  expect(next("7-10", young[15]!)).toBe("check.2.");
  expect(next("7-10", young[3]!, old[15]!, old[16]!)).toBe("week.4.");
  expect(next("7-10", ...young)).toBeUndefined();
  expect(ageInUse([young[0]!, old[2]!, young[1]!])).toBe("14-17");
});

test.each(["de", "fr", "ru"])(
  "in %s the checks are alike, and share no word",
  async (language) => {
    const { words } = await loadCommonWords(language);
    const texts = ([1, 2, 3] as const).map((check) => checkText(check, words));
    expect(new Set(texts.join(" ").split(" ")).size).toBe(270);
    expect(texts.join("")).toMatch(/^[\p{Ll} ]+$/u);
    const lengths = texts.map(({ length }) => length);
    expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.15);
  },
);

test("every week and check names the language that the teacher types", async () => {
  const before = ownKeyboard.get();
  onTestFinished(() => ownKeyboard.set(before));
  ownKeyboard.set({
    layout: inLanguage(us, "fr"),
    common: await loadCommonWords("fr"),
  });
  const steps = yearFor("7-10").flatMap((assignment) => assignment.steps);
  expect(steps).toHaveLength(93);
  for (const step of steps) expect(step).toMatchObject({ language: "fr" });
});
