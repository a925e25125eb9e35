import { expect, test } from "vitest";
import { DAY } from "../../core/time";
import { sealResult } from "../../features/assignments/model/resultLink";
import {
  assignmentOf,
  resultOf,
} from "../../features/assignments/model/testing/pupil";
import { gridOf } from "../../features/classes/model/grid";
import type { Asked } from "../../features/classes/model/requests";
import { deletion, stepOf } from "../../features/classes/model/testing/rounds";
import { openLesson } from "./testing/campus";

const HOMEWORK = assignmentOf("", {
  due: "2026-03-05",
  steps: ["the cat", "a dog"].map((text) => ({
    kind: "text",
    title: "",
    text,
  })),
});
const both = (day: string) =>
  [0, 1].map((task) => stepOf(HOMEWORK, task, { day }));

async function lesson(set: Partial<Asked<"setWork">> | null = {}) {
  const opened = await openLesson();
  const { teacher, group, ana, ben } = opened;
  const setWork = (more = set) =>
    teacher.ask("setWork", {
      class: group,
      id: "s",
      assignment: HOMEWORK,
      audience: { kind: "class" },
      ...more,
    });
  if (set) await setWork();
  for (const pupil of [ana, ben])
    await pupil.ask("claimDevice", { isOwn: true });
  const grid = async (id = group) =>
    gridOf(
      await teacher.page(id),
      await teacher.ask("work", { class: id, columns: 12 }),
    );
  return {
    ...opened,
    setWork,
    grid,
    cell: async (pupil = ana, id = group) =>
      (await grid(id)).sheet.pupils
        .find(({ key }) => key === pupil.person)
        ?.best.get("a1"),
    setFor: async (pupil = ana) =>
      (await pupil.ask("standing", { clock: pupil.clock })).timetable!.work,
    addLink: (name: string, restores = false) =>
      teacher.ask("addResults", {
        class: group,
        results: [{ seal: sealResult(resultOf(name, HOMEWORK))! }],
        shares: [],
        restores,
      }),
  };
}

test("set work has a column at once, shows half done, and is handed in by itself", async () => {
  const { ana, grid, cell } = await lesson();
  expect((await grid()).columns).toMatchObject([{ title: "Homework" }]);
  const [first, second] = both("2026-03-04");
  await ana.sync([first!]);
  expect(await cell()).toMatchObject({
    status: "unfinished",
    result: { mark: { done: 1 } },
  });
  await ana.sync([second!]);
  const handedIn = {
    status: "handed-in",
    isLate: false,
    flags: [],
    outOf: 1,
    result: { mark: { tally: { attempts: 12 } } },
  };
  expect(await cell()).toMatchObject(handedIn);
  await ana.sync([deletion(first!.record.id)]);
  await ana.sync([stepOf(HOMEWORK, 1, { day: "2026-03-03" })]);
  expect(await cell()).toMatchObject(handedIn);
});

test("work that was done by its link before it was set counts", async () => {
  const { ana, setWork, cell } = await lesson(null);
  await ana.sync(both("2026-03-04"));
  await setWork({});
  expect(await cell()).toMatchObject({ status: "handed-in" });
});

test.each([
  {
    what: "typed on time and sent late",
    typed: "2026-03-05",
    clockBehind: 0,
    isLate: false,
    sentOn: "2026-03-07",
  },
  {
    what: "typed late",
    typed: "2026-03-06",
    clockBehind: 0,
    isLate: true,
    sentOn: undefined,
  },
  {
    what: "typed on a clock that was set back",
    typed: "2026-03-04",
    clockBehind: 3,
    isLate: true,
    sentOn: undefined,
  },
])(
  "late goes by the typing's time: $what",
  async ({ typed, clockBehind, isLate, sentOn }) => {
    const { ana, cell, time } = await lesson();
    time.now += 3 * DAY;
    await ana.ask("sync", {
      after: 0,
      changes: both(typed),
      clock: { now: time.now - clockBehind * DAY, offset: 0 },
    });
    expect(await cell()).toMatchObject({ isLate, sentOn });
  },
);

test("a clock that is ahead makes nothing late that arrived on time", async () => {
  const { ana, cell } = await lesson();
  await ana.sync(both("2027-01-01"));
  expect(await cell()).toMatchObject({ isLate: false, day: "2026-03-04" });
});

test("work is for its group or pupil, from its day, with their own targets, until a week after it is done", async () => {
  const { ana, ben, teacher, group, setWork, setFor, time } = await lesson({
    audience: { kind: "group", group: "Owls" },
    from: "2026-03-05",
  });
  await teacher.ask("changePupil", {
    pupil: ana.person,
    group: "Owls",
    targets: { wpm: 5 },
  });
  expect(await setFor()).toEqual([]);
  time.now += DAY;
  expect(await setFor()).toMatchObject([
    { due: "2026-03-05", targets: { wpm: 5 } },
  ]);
  expect(await setFor(ben)).toEqual([]);

  await teacher.ask("changeSettings", {
    class: group,
    settings: { hasGames: true, targets: { wpm: 20 } },
  });
  await setWork({ id: "b", audience: { kind: "pupil", pupil: ben.person } });
  expect(await setFor(ben)).toMatchObject([{ targets: { wpm: 20 } }]);
  await ana.sync(both("2026-03-05"));
  time.now += 8 * DAY;
  expect([(await setFor()).length, (await setFor(ben)).length]).toEqual([0, 1]);
});

test("work that is taken back keeps its column only if something was handed in", async () => {
  const { ana, teacher, group, grid, setWork, setFor } = await lesson();
  await teacher.ask("withdrawWork", { class: group, set: "s" });
  expect((await grid()).columns).toEqual([]);
  await setWork();
  await ana.sync(both("2026-03-04"));
  await teacher.ask("withdrawWork", { class: group, set: "s" });
  expect([(await grid()).columns.length, await setFor()]).toEqual([1, []]);
});

test("a link's result finds its pupil, or waits for them, and stays out once removed", async () => {
  const { teacher, group, grid, cell, addLink } = await lesson();
  expect(await addLink("silva ana")).toMatchObject({ added: 1 });
  expect(await addLink("silva ana")).toMatchObject({ added: 0, known: 1 });
  await teacher.ask("removeResult", {
    class: group,
    result: (await cell())!.result.id,
  });
  expect(await addLink("silva ana")).toMatchObject({ heldBack: [0] });
  expect(await cell()).toBeUndefined();
  await addLink("silva ana", true);
  expect(await cell()).toMatchObject({ flags: [] });

  await addLink("Cy Dunn");
  const owners = async () =>
    (await grid()).sheet.pupils.flatMap(({ row }) =>
      row.results.map(({ filing }) => filing.pupil),
    );
  expect(await owners()).toContain(undefined);
  await teacher.ask("saveRoster", {
    class: group,
    pupils: [{ id: "cy", name: "Cy Dunn", aliases: [] }],
    leavers: [],
  });
  expect(await owners()).toEqual([expect.any(String), expect.any(String)]);
});

test("a pupil's results move with them", async () => {
  const { ana, teacher, grid, cell } = await lesson();
  await ana.sync(both("2026-03-04"));
  const { id } = await teacher.makeClass("Year 5", []);
  await teacher.ask("movePupil", { pupil: ana.person, class: id });
  expect(await cell(ana, id)).toMatchObject({ status: "handed-in", flags: [] });
  expect((await grid()).sheet.pupils).toMatchObject([
    { name: "Ben Cole", entries: [] },
  ]);
});

test("mending a text and setting it again loses no result, finished or still on its way", async () => {
  const { ana, ben, setWork, setFor, cell } = await lesson();
  await ana.sync(both("2026-03-04"));
  const mended = {
    ...HOMEWORK,
    steps: HOMEWORK.steps.with(0, { kind: "text", title: "", text: "the hat" }),
  };
  await setWork({ id: "again", assignment: mended });
  await ana.sync([stepOf(mended, 0, { id: "new" })]);
  await ben.sync(both("2026-03-04"));
  for (const pupil of [ana, ben])
    expect(await cell(pupil)).toMatchObject({
      status: "handed-in",
      isEarlier: true,
    });
  expect(await setFor()).toMatchObject([{ steps: mended.steps }]);
});

test("a round that was carried on over days counts from its last, on a wrong clock too", async () => {
  const { ana, cell, time } = await lesson();
  time.now += 3 * DAY;
  const changes = [0, 1].map((task) =>
    stepOf(HOMEWORK, task, { day: "2026-03-04", lastDay: "2026-03-06" }),
  );
  await ana.ask("sync", {
    after: 0,
    changes,
    clock: { now: time.now - DAY / 24, offset: 0 },
  });
  expect(await cell()).toMatchObject({ isLate: true });
});
