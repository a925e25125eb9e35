import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { goesIn, goKey } from "../../features/assignments/model/goes";
import type { Result } from "../../features/assignments/model/result";
import { markOf } from "../../features/assignments/model/mark";
import { sheetOf } from "../../features/gradebook/model/sheet";
import { readAssignment } from "../../features/assignments/model/assignmentLink";
import {
  findResults,
  openResult,
} from "../../features/assignments/model/resultLink";
import { collisionsIn } from "../../core/records/edited";
import version1 from "../../core/history/testing/version1.json";
// Frozen: a teacher's and a pupil's browser with database version 4, and its backup. Never edit it to make a test pass.
import browser4 from "./testing/browser4.json";
import { newDisk, openPage, type Disk, type Page } from "./testing/computer";

const [DI] = browser4.backup.profiles;
const BACKUP = JSON.stringify(browser4.backup);
const stored = <Name extends keyof typeof browser4.stores>(name: Name) =>
  (browser4.stores[name] as [string[], never][]).map(
    ([, record]): Record<string, never> => record,
  );

async function releasedDisk(round?: { id: string }): Promise<Disk> {
  const disk = { ...newDisk(), local: { ...browser4.local } };
  vi.stubGlobal("indexedDB", disk.factory);
  const database = await openDB("keystride", browser4.version, {
    upgrade(fresh, _, __, transaction) {
      for (const [name, records] of Object.entries(browser4.stores)) {
        const store = fresh.createObjectStore(name);
        for (const [key, record] of records)
          void store.put(record, key as string[]);
      }
      const rounds = transaction.objectStore("rounds");
      if (round) void rounds.put(round, ["default", round.id]);
      rounds.createIndex("startedAt", ["profile", "startedAt"]);
      rounds.createIndex("kind", ["record.kind", "record.wpm"]);
      rounds.createIndex("text", ["record.text", "record.wpm"]);
      rounds.createIndex("assignment", ["profile", "assignment.key"]);
    },
  });
  database.close();
  return disk;
}

async function importedDisk(): Promise<Disk> {
  const page = await openPage();
  await page.bringIn(BACKUP);
  return page.disk;
}

async function pageOf(name: string, disk: Disk): Promise<Page> {
  const { profiles } = await openPage(disk);
  return openPage(disk, profiles.get().find((one) => one.name === name)!.id);
}

test.each([
  ["database", releasedDisk],
  ["database, by way of version 5,", version5Disk],
  ["backup", importedDisk],
])("the released %s opens whole", async (_, makeDisk) => {
  const disk = await makeDisk();
  const teacher = await pageOf("Ms Reed", disk);
  const book = await teacher.loadBook();
  expect(book.assignments).toEqual([stored("assignments")[0]!.assignment]);
  expect(book.assignments).toEqual([readAssignment(browser4.assignmentLink)]);
  expect(book.group).toMatchObject({
    name: "5 Oak",
    pupils: stored("classes")[0]!.pupils,
  });
  expect(sheetOf(book.group, book.results, book)).toMatchObject({
    doubts: [],
    pupils: [
      {
        name: "Ana López",
        entries: [{ status: "met", flags: [], targets: { wpm: 20 } }],
      },
      {
        name: "Ben Kim",
        entries: [{ status: "met", flags: [], targets: { wpm: 7 } }],
      },
      { name: "Cy Young", entries: [] },
    ],
  });
  expect((await teacher.loadSongs())[0]!.song).toEqual(
    stored("songs")[0]!.song,
  );
  expect((await teacher.loadGameProgress()).get("garden")).toMatchObject({
    ...stored("games")[0],
    profile: teacher.profileId(),
  });
  const links = browser4.resultLinks.map((link) => findResults(link)[0]!.seal);
  expect(
    teacher.addResults(
      book,
      links.map((seal) => ({
        seal,
        mark: markOf(openResult(seal) as Result)!,
      })),
    ).added,
  ).toBe(0);

  const di = await pageOf("Di", disk);
  expect((await di.loadRounds()).values.map(({ id }) => id).sort()).toEqual(
    stored("rounds")
      .map(({ id }) => id)
      .sort(),
  );
  expect(
    await di.loadJournals(stored("journals").map(({ id }) => id!)),
  ).toMatchObject(
    stored("journals").map(({ log, content }) => ({ log, content })),
  );
  expect(await di.loadText(stored("texts")[0]!.id!)).toMatchObject({
    title: "Tale",
    place: 19,
  });
  expect((await di.updateCoach("us")).model.key.size).toBeGreaterThan(5);
  expect(di.settings.get().theme).toBe("dark");
  // The first pupil's half, which "start afresh" had put out of reach, is there again.
  const [assignment] = book.assignments;
  expect(
    goesIn(assignment!, await di.loadWorkUnder(goKey(assignment!, ""))).map(
      ({ rounds }) => rounds[0]!.tally.attempts,
    ),
  ).toEqual([6, 3]);
});

test("a released best is found under its kind's id", async () => {
  const { summary } = version1.test;
  const page = await openPage(await releasedDisk(summary));
  const kind = summary.record.kind.replace(
    summary.record.name,
    "test:seconds:15:200",
  );
  expect(await page.loadBests("kind", kind)).toMatchObject([{ id: "r2" }]);
});

test("the released backup changes nothing in the browser that made it", async () => {
  const teacher = await pageOf("Ms Reed", await releasedDisk());
  expect(await teacher.bringIn(BACKUP)).toMatchObject({
    deliveries: [{ owner: { id: DI!.id } }, { owner: { id: "default" } }],
    hasChanged: false,
  });
});

test("a released backup with a later date and older work replaces nothing", async () => {
  const older = JSON.parse(BACKUP);
  const {
    assignments: [assignment],
    classes: [group],
    results,
  } = older.profiles[1].shelves;
  assignment.assignment.title = "Draft";
  group.pupils.push({ name: "Left School", aliases: [] });
  assignment.editedAt = group.editedAt = Date.UTC(2040, 0);
  results[0].class = "elsewhere";

  const teacher = await pageOf("Ms Reed", await releasedDisk());
  expect(await teacher.bringIn(JSON.stringify(older))).toMatchObject({
    deliveries: [{}, { collided: { assignments: 1 }, heldBack: { pupils: 1 } }],
  });
  const [{ thing, record }] = (await teacher.loadAssignments()) as [never];
  expect([Reflect.get(thing, "title"), collisionsIn(record)]).toEqual([
    "Otters",
    [{ field: "title", kept: "Otters", other: "Draft" }],
  ]);
  const book = await teacher.loadBook();
  expect(book.group.pupils).toHaveLength(3);
  expect(await teacher.backUp()).not.toContain("elsewhere");
  expect(await teacher.bringIn(JSON.stringify(older))).toMatchObject({
    hasChanged: false,
  });
});

test("a round that the released page rescued is written", async () => {
  const disk = await releasedDisk();
  disk.local["keystride:rescued:r1"] = JSON.stringify(version1.save);
  const page = await openPage(disk, "default");
  expect(await page.roundIds()).toEqual(["r1"]);
  expect(disk.local).not.toHaveProperty(["keystride:rescued:r1"]);
});

/** Version 5 had today's records, without the `unsent` store or any index of results. */
async function version5Disk(): Promise<Disk> {
  const page = await openPage(await releasedDisk());
  const stores = await page.attempt((database) =>
    Promise.all(
      Array.from(database.objectStoreNames, async (name) => ({
        name,
        keys: await database.getAllKeys(name),
        records: await database.getAll(name),
      })),
    ),
  );
  const disk = { ...newDisk(), local: { ...page.disk.local } };
  vi.stubGlobal("indexedDB", disk.factory);
  const database = await openDB("keystride", 5, {
    upgrade(fresh, _, __, transaction) {
      for (const { name, keys, records } of stores) {
        if (name === "unsent") continue;
        const store = fresh.createObjectStore(name);
        for (const [at, key] of keys.entries())
          void store.put(records[at], key);
      }
      const rounds = transaction.objectStore("rounds");
      rounds.createIndex("startedAt", ["profile", "startedAt"]);
      rounds.createIndex("kind", ["record.kind", "record.wpm"]);
      rounds.createIndex("text", ["record.text", "record.wpm"]);
      rounds.createIndex("assignment", ["profile", "assignment.key"]);
    },
  });
  database.close();
  return disk;
}

test.each([
  [4, releasedDisk],
  [5, version5Disk],
])("every result of database %i is in the indexes", async (_, makeDisk) => {
  const teacher = await pageOf("Ms Reed", await makeDisk());
  const { find, inClass, strays, titled, withPrints } =
    await import("../../features/gradebook/storage/searches");
  const { group, results } = await teacher.loadBook();
  expect(results).toHaveLength(stored("results").length);
  const marks = results.map(({ mark }) => mark);
  for (const searches of [
    [inClass(group.id)],
    marks.map(({ brief }) => titled(group.id, brief.title)),
    [withPrints(new Set(marks.flatMap(({ prints }) => prints)), () => false)],
  ])
    expect(new Set((await find(...searches)).records.keys())).toEqual(
      new Set(results.map(({ id }) => id)),
    );
  expect((await find(strays)).records.size).toBe(0);
});
