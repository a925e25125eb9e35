import { csvParse } from "d3-dsv";
import { describe, expect, test, vi } from "vitest";
import type { Assignment } from "../../assignments/model/assignment";
import type { Result } from "../../assignments/model/result";
import { assignmentOf, resultOf } from "../../assignments/model/testing/pupil";
import { shortForm } from "../../assignments/model/resultLink";
import {
  classFinder,
  withPupil,
  withResultsApart,
  withRowsJoined,
} from "./classes";
import { flagInWords } from "../view/entryInWords";
import { gradebookCsv } from "../view/gradebookCsv";
import { markOf } from "../../assignments/model/mark";
import { overviewOf } from "./overview";
import { mergeResults } from "./keptResult";
import { kept, NO_ROSTER, Teacher, withRoster } from "./testing/teacher";

vi.stubGlobal("navigator", { language: "en-GB" });

const TEXT =
  "a big brown bear bumped by the babbling brook and the other animals ran into the trees";
const HOMEWORK = assignmentOf(TEXT, {
  targets: { wpm: 30, accuracy: 0.8 },
  due: "2026-03-02",
});
const ROSTER = withRoster(NO_ROSTER, ["Lopez, Ana", "Ben Ng", "Cy Young"]);

const sheet = (
  results: Result[],
  group = ROSTER,
  assignments: Assignment[] = [HOMEWORK],
) => new Teacher(group, assignments).add(...results).sheet;
const entriesIn = (...given: Parameters<typeof sheet>) =>
  sheet(...given).pupils.flatMap(({ entries }) => entries);
const flagsIn = (...given: Parameters<typeof sheet>) =>
  entriesIn(...given).map(({ flags }) => flags.map(flagInWords).join(" "));
const [ana, ben] = [
  resultOf("ana lopez", HOMEWORK),
  resultOf("Ben Ng", HOMEWORK, { gap: 900, day: "2026-03-03" }),
];

test("results find their pupils, and it shows who has not handed in", () => {
  const { pupils, doubts } = sheet([ana, ben]);
  expect(
    pupils.map(({ name, entries }) => [
      name,
      entries[0]?.status,
      entries[0]?.isLate,
    ]),
  ).toEqual([
    ["Lopez, Ana", "met", false],
    ["Ben Ng", "not-met", true],
    ["Cy Young", undefined, undefined],
  ]);
  expect([
    doubts,
    overviewOf(pupils, "a1").missing.map(({ name }) => name),
  ]).toEqual([[], ["Cy Young"]]);
});

test("a pupil's own target stands in for the assignment's", () => {
  const teacher = new Teacher(ROSTER);
  const { group } = teacher.change((change) =>
    withPupil(change, teacher.row("Ben Ng"), (pupil) => ({
      ...pupil,
      targets: { wpm: 10 },
    })),
  );
  expect(entriesIn([ben], withRoster(group, ["Ng, Ben"]))[0]).toMatchObject({
    status: "met",
    targets: { wpm: 10, accuracy: 0.8 },
  });
});

test("a doubtful name is put to the teacher, and either answer settles it", () => {
  const results = [{ ...ana, name: "Anna Lopez" }];
  expect(sheet(results).doubts).toMatchObject([
    { pupil: { name: "Anna Lopez" }, perhaps: [{ name: "Lopez, Ana" }] },
  ]);
  const [one, other] = [ROSTER, ROSTER].map((group) =>
    new Teacher(group).add(...results),
  );
  const row = one!.row("Anna Lopez");
  expect(
    one!.change((change) => withRowsJoined(change, row, one!.row("Lopez, Ana")))
      .sheet,
  ).toMatchObject({ doubts: [], pupils: [{ entries: [{}] }, {}, {}] });
  expect(
    other!.change((change) =>
      withResultsApart(change, row.results, row.name, []),
    ).sheet,
  ).toMatchObject({
    doubts: [],
    pupils: [{ entries: [] }, {}, {}, { entries: [{}] }],
  });
});

test("with no roster, like names are doubted only if they never handed in the same work", () => {
  const other = (assignment: Assignment) =>
    sheet([ana, resultOf("Anna Lopez", assignment)], NO_ROSTER).doubts.length;
  expect([other(HOMEWORK), other({ ...HOMEWORK, id: "a2" })]).toEqual([0, 1]);
});

test("a name put right and handed in again is asked about", () => {
  expect(
    sheet([{ ...ana, name: "Ana Lpez" }, ana], NO_ROSTER).doubts,
  ).toMatchObject([{ pupil: { name: "Ana Lpez" } }]);
});

test("pieces of a text are done if none is missing, and a course once its minutes are in the journals", () => {
  const [part] = ana.parts;
  const done = (...shares: object[]) =>
    markOf({ ...ana, parts: shares.map((share) => ({ ...part!, ...share })) })
      ?.done;
  expect([
    done({ from: 0 }, { from: TEXT.length + 1 }),
    done({ from: 0 }, { from: 500 }),
    done({ from: 50 }),
  ]).toEqual([1, 0, 0]);
  expect([
    done({ minutes: 1 }),
    done({ minutes: 1 }, { minutes: 1 }, { minutes: 1 }),
  ]).toEqual([0, 1]);
});

describe("what is pointed out", () => {
  const easier = { ...HOMEWORK, steps: assignmentOf("a big bear").steps };

  test("nothing, in honest work, full or short", () => {
    expect(flagsIn([ana, shortForm(ben)])).toEqual(["", ""]);
  });

  test("another text, even where the result claims the right one", () => {
    const cheat = resultOf("Ben Ng", easier);
    expect(
      flagsIn([
        { ...cheat, brief: ana.brief },
        shortForm(resultOf("Cy Young", easier)),
      ]),
    ).toEqual([
      expect.stringMatching(/^Its text differs[^.]*\.$/),
      expect.stringMatching(/^Its text differs[^.]*\.$/),
    ]);
  });

  test("other rules", () => {
    const lax = {
      ...ben,
      parts: ben.parts.map((part) => ({ ...part, pausesOnBlur: false })),
    };
    expect(
      flagsIn([resultOf("Ana Lopez", { ...HOMEWORK, keyboard: "shown" }), lax]),
    ).toEqual(Array(2).fill(expect.stringMatching(/^Its rules differ/)));
  });

  test("on a computer without the assignment, the one that differs from the rest", () => {
    expect(
      flagsIn(
        [resultOf("Cy Young", easier, { day: "2026-03-01" }), ana, ben],
        ROSTER,
        [],
      ),
    ).toEqual(["", "", expect.stringMatching(/other results/)]);
  });

  test.each([
    [{ gap: 15 }, true],
    [{ gap: 200, spread: 0.02 }, true],
    [{ gap: 1013, spread: 0 }, true],
    [{ gap: 80, spread: 0.4 }, false],
  ])("timing of %j as not human: %s", (manner, isInhuman) => {
    expect(markOf(resultOf("Ana", HOMEWORK, manner))?.isInhuman).toBe(
      isInhuman,
    );
  });

  test("a journal that another pupil handed in too, as it was or made short", () => {
    expect(flagsIn([ana, { ...ana, name: "Ben Ng", at: 5 }])).toEqual([
      expect.stringContaining("by Ben Ng"),
      expect.stringContaining("by Lopez, Ana"),
    ]);
    expect(flagsIn([ana, shortForm({ ...ana, name: "Ben Ng" })])[1]).toContain(
      "by Lopez, Ana",
    );
  });

  test("a flag is never hidden by another of the pupil's results", () => {
    const early = {
      ...ana,
      parts: ana.parts.map((part) => ({ ...part, from: 0, log: "aBaBa" })),
    };
    const { pupils } = sheet(
      [
        early,
        ana,
        { ...ana, name: "Ben Ng" },
        resultOf("Ben Ng", HOMEWORK),
      ].map((result) => ({ ...result, by: result.name })),
    );
    expect(pupils.slice(0, 2).map(({ best }) => best.get("a1"))).toMatchObject([
      {
        status: "met",
        outOf: 2,
        flags: [{ code: "copied" }],
      },
      { flags: [{ code: "on-another-result" }] },
    ]);
  });

  test("a lone result whose link was changed, under the class's title", () => {
    const changed = resultOf("Cy Young", { ...easier, id: "a2" });
    expect(flagsIn([ana, ben, changed], ROSTER, [])).toEqual([
      "",
      "",
      expect.stringMatching(/^Its text differs/),
    ]);
  });

  test("not a short drill with a good beat", () => {
    const drill = assignmentOf("fff jjj fff jjj fj fj");
    const seeds = Array.from({ length: 50 }, (_, seed) => String(seed));
    expect(
      seeds.filter(
        (seed) =>
          markOf(resultOf("Ana", drill, { gap: 150, spread: 0.1, seed }))
            ?.isInhuman,
      ),
    ).toEqual([]);
  });

  test("a journal that stops short is unfinished", () => {
    const parts = ana.parts.map((part) => ({ ...part, log: "aBaBa" }));
    expect(entriesIn([{ ...ana, parts }])[0]).toMatchObject({
      status: "unfinished",
      result: { mark: { tally: { attempts: 3 } } },
    });
  });
});

test("a result's short and full forms are one result, and the replay is kept", () => {
  const [full, short] = [
    kept(ana),
    kept(shortForm({ ...ana, name: "Lopez, Ana" })),
  ];
  expect(short.id).toBe(full.id);
  expect([mergeResults(full, short), mergeResults(short, full)]).toEqual([
    full,
    full,
  ]);
});

test("the class's total adds counts, and its hard key is found", () => {
  const results = ["Ana", "Ben", "Cy"].map((name, index) =>
    resultOf(name, HOMEWORK, { gap: 200 * (index + 1), weakKeys: "b" }),
  );
  const { total, hardKeys, spread } = overviewOf(
    sheet(results, NO_ROSTER).pupils,
    "a1",
  );
  expect(total.active).toBe(
    results.reduce((sum, result) => sum + markOf(result)!.tally.active, 0),
  );
  expect(hardKeys[0]).toMatchObject({ key: "b", pupils: 3 });
  expect(spread.reduce((sum, { pupils }) => sum + pupils, 0)).toBe(3);
});

test("a result goes to the one class that has its pupil", () => {
  const other = withRoster({ ...NO_ROSTER, id: "d" }, [
    "Di Fox",
    "Ben Ng",
    "Anna Lopez",
  ]);
  expect(
    ["di fox", "Ben Ng", "Stranger", "Anna Lopez"].map(
      (name) => classFinder(ROSTER, [ROSTER, other])(kept({ ...ana, name })).id,
    ),
  ).toEqual(["d", "c", "c", "c"]);
});

test("in the CSV, names and titles stay text", () => {
  const results = [resultOf("=1+1", { ...HOMEWORK, title: "@SUM(A1)" })];
  const rows = csvParse(
    gradebookCsv("5A", sheet(results, withRoster(NO_ROSTER, ["Cy"]), [])).slice(
      1,
    ),
  );
  expect(rows.map((row) => [row.Pupil, row.Assignment, row.Status])).toEqual([
    ["Cy", "'@SUM(A1)", "Not handed in"],
    ["'=1+1", "'@SUM(A1)", "Targets met"],
  ]);
});
