import { expect, test, vi } from "vitest";
import { assignmentOf, resultOf } from "../../assignments/model/testing/pupil";
import { growthCsv } from "../view/growth/growthCsv";
import { growthOf } from "./growth";
import { Teacher } from "./testing/teacher";

vi.stubGlobal("navigator", { language: "en-GB" });

const TEXT = "the little dog ran down to the river ".repeat(30).trim();
const DAYS = ["2026-09-07", "2027-01-11", "2027-06-07"];

function took(
  name: string,
  check: number,
  wpm: number,
  { day = DAYS[check - 1], id = `check.${check}.a`, missRate = 0 } = {},
) {
  return {
    ...resultOf(name, assignmentOf(TEXT, { id, title: "Renamed" }), {
      gap: 12_000 / wpm,
      spread: 0.3,
      missRate,
      day,
      seed: name + id + day + wpm,
    }),
    by: name,
  };
}

const grown = (teacher: Teacher) => growthOf(teacher.sheet.pupils);

test("it needs two checks, and takes nothing else for one", () => {
  const teacher = new Teacher().add(
    took("Ana", 1, 5),
    took("Ana", 1, 6, { id: "check.1.b" }),
    took("Ana", 2, 9, { id: "week.2.a" }),
    { ...took("Ana", 2, 9), parts: [] },
    { ...took("Ben", 2, 9), isSpoiled: true },
  );
  expect(grown(teacher)).toBeUndefined();
  expect(grown(teacher.add(took("Ben", 3, 9)))?.checks).toEqual([1, 3]);
});

test("a missed check is a gap, in the medians and the CSV too", () => {
  const teacher = new Teacher()
    .enrol("Ana", "Ben", "Cy", "=Di")
    .add(took("Ana", 1, 5), took("Ana", 2, 10), took("Ana", 3, 20))
    .add(took("Ben", 1, 12), took("Ben", 3, 10), took("Cy", 3, 30));
  expect(growthCsv("5A", grown(teacher)!).split("\r\n").slice(1)).toEqual([
    "Ana,5A,5,10,20,15,100,100,100,0,",
    "Ben,5A,12,,10,-2,100,,100,0,",
    "Cy,5A,,,30,,,,100,,",
    "'=Di,5A,,,,,,,,,",
    "Class median,5A,8.5,10,20,6.5,100,100,100,0,",
    "",
  ]);
});

test("accuracy changes by points", () => {
  const teacher = new Teacher().add(
    took("Ana", 1, 5, { missRate: 0.25 }),
    took("Ana", 2, 5),
  );
  const { values, change } = grown(teacher)!.pupils[0]!.accuracy;
  expect(values[0]).toBeCloseTo(80, -1);
  expect(change).toBe(100 - values[0]!);
});

test("a check that is set again catches up whoever missed it, and the others keep their first day's best", () => {
  const again = { day: "2026-11-02", id: "check.1.b" };
  const teacher = new Teacher().add(
    took("Ana", 1, 5),
    took("Ana", 1, 6),
    took("Ana", 1, 11, { day: "2026-10-05" }),
    took("Ana", 1, 12, again),
    took("Ben", 1, 8, again),
    took("Ana", 2, 15),
  );
  expect(grown(teacher)!.pupils.map(({ speed }) => speed.values)).toEqual([
    [6, 15],
    [8, undefined],
  ]);
});

test("a result that needs a closer look says so", () => {
  const teacher = new Teacher().add(took("Ana", 1, 5), took("Ana", 2, 400));
  expect(grown(teacher)!.pupils[0]!.isFlagged).toEqual([false, true]);
});

test("the CSV suits the browser's country, though the page is in English", () => {
  const teacher = new Teacher()
    .enrol("Ana", "Ben")
    .add(took("Ana", 1, 5), took("Ana", 2, 10), took("Ben", 1, 12));
  const swedish = vi.spyOn(navigator, "language", "get").mockReturnValue("sv");
  expect(growthCsv("5A", grown(teacher)!)).toContain("Class median;5A;8,5;10;");
  swedish.mockRestore();
});
