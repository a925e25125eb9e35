import { expect, test } from "vitest";
import {
  LARGEST_REQUEST,
  STORAGE_A_PERSON,
} from "../../features/classes/model/limits";
import { deletion, roundOf } from "../../features/classes/model/testing/rounds";
import { openLesson } from "./testing/campus";

const star = (lesson: string, stars: number) =>
  ({
    shelf: "completions",
    record: { version: 1, profile: "p", course: "en", lesson, stars },
  }) as const;

test("a change that is sent twice, or at once from two tabs, counts once", async () => {
  const { ana, teacher, group } = await openLesson();
  const changes = [roundOf("a"), roundOf("b"), star("home-1", 2)];
  await Promise.all([
    ana.sync(changes),
    ana.sync(changes),
    ana.sync(changes.toReversed()),
  ]);
  expect(await ana.sync(changes, 3)).toMatchObject({
    changes: [],
    upTo: 3,
    hasMore: false,
  });
  expect((await teacher.page(group)).pupils[0]).toMatchObject({
    rounds: 2,
    place: { course: "en", passed: 1, stars: 2 },
  });
});

test("figures come from the journal, whatever the summary says, and follow a deletion", async () => {
  const { ana, teacher, group } = await openLesson();
  const [monday, sunday] = [{ day: "2026-03-02" }, { day: "2026-03-01" }];
  await ana.sync([
    roundOf("a", "abcdef", monday),
    roundOf("b", "abc", sunday),
    roundOf("old", "abc", { day: "2026-02-25" }),
  ]);
  const seen = async () => (await teacher.page(group)).pupils[0];
  expect(await seen()).toMatchObject({
    rounds: 3,
    thisWeek: 1500,
    lately: { tally: { attempts: 9, active: 2100 } },
  });
  await ana.sync([deletion("a")]);
  await ana.sync([roundOf("a", "abcdef", monday)]);
  expect(await seen()).toMatchObject({
    rounds: 2,
    thisWeek: 0,
    lately: { tally: { attempts: 3 } },
  });
  expect(await ana.ask("journals", { rounds: ["a"] })).toEqual([null]);
  expect(
    (await teacher.ask("report", { pupil: ana.person })).days.map(
      ({ day }) => day,
    ),
  ).toEqual(["2026-02-25", "2026-03-01"]);
});

test("an earlier copy of a round replaces neither the later one nor its journal", async () => {
  const { ana } = await openLesson();
  const whole = roundOf("a", "abcdef", { revision: 2 });
  await ana.sync([whole]);
  const { changes } = await ana.sync([
    roundOf("a", "abc", { revision: 9, outcome: "interrupted" }),
  ]);
  expect(changes).toMatchObject([{ record: { revision: 2 } }]);
  expect(changes[0]).not.toHaveProperty("body");
  expect(await ana.ask("journals", { rounds: ["a"] })).toMatchObject([
    { log: whole.body.log },
  ]);
});

test("a long history comes in pages, after the little that a first key needs", async () => {
  const { ana } = await openLesson();
  for (const batch of [0, 1, 2])
    await ana.sync(
      Array.from({ length: 150 }, (_, at) =>
        roundOf(`${batch} ${at}`, "ab", { startedAt: 150 * batch + at }),
      ),
    );
  await ana.sync([star("home-1", 3)]);
  const first = await ana.ask("essentials", {});
  expect(first.map(({ shelf }) => shelf)).toEqual([
    "completions",
    ...Array(30).fill("rounds"),
  ]);
  expect(first).toContainEqual({
    shelf: "rounds",
    record: expect.objectContaining({ id: "2 149" }),
  });
  const sizes = [];
  for (
    let page = { upTo: 0, hasMore: true, changes: [] as readonly unknown[] };
    page.hasMore;
    sizes.push(page.changes.length)
  )
    page = await ana.sync([], page.upTo);
  expect(sizes).toEqual([200, 200, 51]);
});

test("of a pupil's own text or song, a teacher gets only the time", async () => {
  const { ana, teacher, group } = await openLesson();
  const own = {
    source: { kind: "text", text: "t", from: 0 },
    assignment: { key: "k-0", task: 0 },
  } as const;
  await ana.sync([roundOf("a", "dear diary", own)]);
  const pupil = { pupil: ana.person };
  expect(await teacher.ask("rounds", pupil)).toEqual([
    {
      id: "a",
      startedAt: expect.any(Number),
      title: "",
      active: 2700,
      hasReplay: false,
    },
  ]);
  expect((await teacher.page(group)).pupils[0]).toMatchObject({
    thisWeek: 2700,
    lately: { keys: [], tally: { attempts: 0 } },
  });
  await expect(teacher.ask("replay", { ...pupil, round: "a" })).rejects.toThrow(
    "forbidden",
  );
});

test("ten-key's stars are kept, and are no place in a course", async () => {
  const { ana, teacher, group } = await openLesson();
  await ana.sync([star("home-1", 2)]);
  const { refused } = await ana.sync(
    ["home", "threes"].map((lesson) => {
      const { shelf, record } = star(lesson, 3);
      return { shelf, record: { ...record, course: "ten-key" } };
    }),
  );
  expect(refused).toEqual([]);
  expect((await teacher.page(group)).pupils[0]).toMatchObject({
    place: { course: "en", passed: 1, stars: 2 },
  });
});

test("stars are taken on a layout with the longest of ids", async () => {
  const { ana } = await openLesson();
  const course = `journey.en.own-en-${"a".repeat(1291)}-z`;
  const record = { version: 1, profile: "", course, lesson: "a", stars: 1 };
  const { refused } = await ana.sync([{ shelf: "completions", record }]);
  expect(refused).toEqual([]);
});

test("a record that cannot be read is named, and holds up no other", async () => {
  const { ana, teacher, group } = await openLesson();
  const damaged = roundOf("damaged");
  const { refused } = await ana.sync([
    { shelf: "rounds", record: { version: 99, id: "newer" } },
    roundOf("nul \0 \ud800", "a\u{1f600}b", { title: "\0" }),
    {
      ...damaged,
      body: { ...damaged.body, log: damaged.body.log.repeat(2) + "\0" },
    },
    { shelf: "journals", record: damaged.body },
    roundOf("x".repeat(1000)),
    roundOf("huge", "ab", { title: "x".repeat(2_000_000) }),
    roundOf("dateless", "ab", { day: "2026-02-31", startedAt: 8.64e15 }),
  ]);
  expect(refused).toEqual([0, 3, 4, 5]);
  expect((await teacher.page(group)).pupils[0]!.rounds).toBe(3);
});

test("what is past a limit is refused, and loses nothing", async () => {
  const { ana, browser, database } = await openLesson();
  await ana.sync([roundOf("kept")]);
  const refusalOf = async (body: unknown, client = ana, route = "sync") =>
    (await client.post(route, body)).refused;
  expect(await refusalOf("{")).toBe("unreadable");
  expect(await refusalOf("[".repeat(50_000) + "]".repeat(50_000))).toBe(
    "too-large",
  );
  expect(await refusalOf(" ".repeat(LARGEST_REQUEST + 1))).toBe("too-large");
  expect(
    await refusalOf({ secret: "x".repeat(3000) }, browser(), "showCard"),
  ).toBe("too-large");
  expect(await refusalOf({}, ana, "nowhere")).toBe("no-such-route");

  await database.db
    .updateTable("people")
    .set({ size: STORAGE_A_PERSON })
    .execute();
  expect((await ana.sync([roundOf("more"), deletion("kept")])).refused).toEqual(
    [0],
  );
  expect((await ana.sync()).changes).toMatchObject([deletion("kept")]);

  const flood = await Promise.all(
    Array.from({ length: 450 }, () => refusalOf({}, ana, "devices")),
  );
  expect(flood).toContain("too-fast");
});

test("a later copy that comes with no journal takes the right one when that comes", async () => {
  const { ana } = await openLesson();
  const whole = roundOf("a", "abcdef", { revision: 2 });
  await ana.sync([roundOf("a", "abc", { outcome: "interrupted" })]);
  await ana.sync([{ ...whole, body: undefined }]);
  await ana.sync([whole]);
  expect(await ana.ask("journals", { rounds: ["a"] })).toMatchObject([
    { log: whole.body.log },
  ]);
});
