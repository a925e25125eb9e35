import fc from "fast-check";
import { expect, test } from "vitest";
import { markOf } from "./mark";
import type { RoundSummary } from "../../../core/history/formats";
import { setupOf } from "../../../core/history/save";
import { typed } from "../../../core/history/testing/rounds";
import { replay } from "../../../core/round/replay";
import { tallyOf } from "../../../core/typing/figures";
import { typing } from "../../../core/typing/typing";
import { tasksOf, troubleWith, workKeyOf } from "./assignment";
import { wordsIn, wordsStep } from "./makeSteps";
import { partOf } from "./result";
import { assignmentOf, journalFor, resultOf } from "./testing/pupil";
import version1 from "../../../core/history/testing/version1.json";
import { workOn } from "./work";
import { resumable } from "../../../core/round/log";

const assignment = assignmentOf("", {
  steps: [
    { kind: "text", title: "", text: "ab" },
    { kind: "course", minutes: 2 },
  ],
});
const round = (
  task: number,
  right: number,
  wrong: number,
  more: Partial<RoundSummary> = {},
) =>
  typed("2026-03-02", right, wrong, 60, {
    assignment: { key: "k", task },
    ...more,
  });
const work = (...rounds: RoundSummary[]) =>
  workOn(tasksOf(assignment), { wpm: 20, accuracy: 0.9 }, rounds);

test("the try that counts meets the targets, before it is the fastest", () => {
  const tries = [
    round(0, 300, 90),
    round(0, 110, 2),
    round(0, 90, 0),
    round(0, 400, 0, { outcome: "interrupted" }),
  ];
  expect(work(...tries)[0]).toMatchObject({
    tries: 4,
    isDone: true,
    counted: [tries[1]],
    halfDone: tries[3],
  });
});

test("another try never takes away targets that the steps had met together", () => {
  const step = { kind: "text", title: "", text: "ab" } as const;
  const tasks = tasksOf(assignmentOf("", { steps: [step, step] }));
  const [slow, hasty, careful, better] = [
    round(0, 80, 0),
    round(1, 130, 15),
    round(1, 102, 0),
    round(1, 125, 0),
  ];
  const counted = (...rounds: RoundSummary[]) =>
    workOn(tasks, { wpm: 20, accuracy: 0.9 }, rounds)[1];
  expect(counted(slow, hasty, careful)).toMatchObject({
    tries: 2,
    counted: [hasty],
  });
  expect(counted(slow, hasty, careful, better)?.counted).toEqual([better]);
});

test("time on one's own course adds up over rounds, finished or not", () => {
  const first = round(1, 50, 0, { outcome: "interrupted" });
  expect([
    work(first)[1]?.isDone,
    work(first, round(1, 50, 0))[1]?.isDone,
  ]).toEqual([false, true]);
});

test.each([
  ["aHsPk.", "aHsPk!"],
  ["aHsPk!a.", "aHsPk!"],
])("leaving %s counts as one pause", (log, resumed) => {
  expect(resumable(log)).toBe(resumed);
});

test("a new text is new work, and a new note is not", () => {
  const [key, noted, changed] = [
    assignmentOf("ab"),
    assignmentOf("ab", { note: "Hi" }),
    assignmentOf("abc"),
  ].map(workKeyOf);
  expect([noted === key, changed === key]).toEqual([true, false]);
});

test("a step with nothing to type is named", () => {
  expect(
    troubleWith({
      ...assignment,
      steps: [...assignment.steps, { kind: "text", title: "", text: " 🙂 " }],
    })?.reason,
  ).toEqual({ code: "nothing-to-type", step: 3 });
});

test("a word list is read as teachers paste it, and can be read back from its step", () => {
  const { text } = wordsStep("1. river\r\n2) otter's,  bank;\n• river\n- 7", 3);
  expect(wordsIn(text)).toEqual(["river", "otter's", "bank", "7"]);
  expect(text.split(" ")).toHaveLength(12);
});

test("a result's figures are exactly the pupil's own, though its times travel in ticks", () => {
  const long = assignmentOf("The quick brown fox jumps over the lazy dog.");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.string(), (gap, seed) => {
      const journal = journalFor(tasksOf(long)[0]!, {
        gap,
        seed,
        missRate: 0.2,
      });
      const { state, active } = replay(typing, setupOf(journal), journal.log);
      const mark = markOf({
        ...resultOf("Ana", long),
        parts: [partOf(journal, 0)],
      });
      expect(mark).toMatchObject({ tally: tallyOf(state, active), done: 1 });
    }),
    { seed: 5, numRuns: 50 },
  );
});

test("a timed test that ran out is done, with its pauses counted", () => {
  const marks = [version1.test, version1.save].map(({ journal }) =>
    markOf({
      ...resultOf("Ana", assignmentOf("a")),
      parts: [partOf(journal as never, 0)],
    }),
  );
  expect(marks).toMatchObject([
    { tally: version1.test.summary.tally, done: 1 },
    { tally: version1.save.summary.tally, pauses: 2 },
  ]);
});

test("on prose, the try that counts has the best net speed", () => {
  const steps = [
    { kind: "prose", seconds: 60, form: "running", text: "One two." },
  ];
  const tasks = tasksOf({ ...assignment, steps } as typeof assignment);
  const [hasty, clean] = [round(0, 270, 30), round(0, 260, 0)];
  const tries = [
    { ...hasty, tally: { ...hasty.tally, uncorrected: 30 } },
    clean,
  ];
  expect(workOn(tasks, {}, tries)[0]!.counted).toEqual([clean]);
});
