import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB, type IDBPDatabase } from "idb";
import { afterEach, describe, expect, test, vi } from "vitest";
import { assignmentOf, resultOf } from "../../engine/assignments/testing/pupil";
import { weaknesses } from "../../engine/coach/model";
import { markOf } from "../../engine/gradebook/mark";
import { saveFormat } from "../../engine/history/formats";
import { read } from "../../engine/history/read";
import version1 from "../../engine/history/testing/version1.json";
// Frozen: a file that learners have downloaded. Never edit it to make a test pass.
import { sealResult } from "../../engine/links/resultLink";
import backup1 from "../../engine/transfer/testing/backup1.json?raw";
import results from "../../engine/transfer/testing/results.csv?raw";
import { toPassage } from "../../engine/typing/passage";

const ALONE = { id: "default", name: "" };
const [ANA, BEN] = [
  { id: "default", name: "Ana" },
  { id: "b1", name: "Ben" },
];

/** The storage modules on a computer of its own, with the first of its people at the keys. */
async function computer(people = [ALONE], factory = new IDBFactory()) {
  vi.resetModules();
  vi.stubGlobal("indexedDB", factory);
  const local = Object.fromEntries(
    people
      .filter(({ name }) => name)
      .map(({ id, name }) => [
        `keystride:profile:${id}`,
        JSON.stringify({ version: 1, name }),
      ]),
  );
  local["keystride:last-profile"] = JSON.stringify(people[0]!.id);
  vi.stubGlobal("localStorage", {
    ...local,
    getItem: (key: string) => local[key] ?? null,
    setItem: () => undefined,
  });
  vi.stubGlobal("navigator", {});
  (await import("../storage/profiles")).openLastProfile();
  const { importParcel } = await import("./importParcel");
  const { backUp } = await import("./backup");
  const page = {
    ...(await import("../storage/outbox")),
    ...(await import("../storage/history")),
    ...(await import("../storage/bests")),
    ...(await import("../storage/texts")),
    ...(await import("../storage/coach")),
    ...(await import("../storage/songs")),
    ...(await import("../storage/games")),
    ...(await import("../storage/database")),
    ...(await import("../storage/teaching")),
    ...(await import("../storage/book")),
  };
  const household = { profiles: people, current: people[0]!.id };
  return {
    ...page,
    factory,
    type(
      id: string,
      {
        revision = 1,
        stars = 1,
        log = version1.test.journal.log,
        profile = household.current,
      } = {},
    ) {
      const { summary, journal } = version1.test;
      const completion = { ...version1.save.completion, stars, profile };
      page.keep(
        read(saveFormat, {
          version: 1,
          summary: { ...summary, id, revision, profile },
          journal: { ...journal, id, log, profile },
          completion,
        })!,
      );
      return page.refusedSaves();
    },
    backUp: async (whose = people) => (await backUp(whose)).file.text(),
    bringIn: (content: string | File, skipsDamage = false) =>
      importParcel(
        {
          file:
            typeof content === "string" ? new File([content], "file") : content,
          household,
          skipsDamage,
        },
        () => undefined,
      ),
    roundIds: async () =>
      (await page.loadRounds()).values.map(({ id }) => id).sort(),
  };
}

function failOnPut(count: number) {
  const { put } = IDBObjectStore.prototype;
  let puts = 0;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    ...record
  ) {
    if (++puts >= count) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, record);
  });
}

afterEach(() => vi.restoreAllMocks());

describe("a backup", () => {
  test("holds everything, and twice is the same as once", async () => {
    const home = await computer();
    await home.type("a", { stars: 2 });
    await home.addText("Book", toPassage("a long book"));
    await home.updateCoach("us");
    const file = await home.backUp();

    const school = await computer();
    expect(await school.bringIn(file)).toMatchObject({
      deliveries: [
        {
          changed: {
            rounds: 1,
            journals: 1,
            completions: 1,
            texts: 1,
            textBodies: 1,
            coaches: 1,
          },
        },
      ],
    });
    expect(await school.bringIn(file)).toMatchObject({
      deliveries: [
        {
          changed: {
            rounds: 0,
            journals: 0,
            completions: 0,
            texts: 0,
            textBodies: 0,
            coaches: 0,
          },
        },
      ],
    });
    expect(JSON.parse(await school.backUp())).toEqual(JSON.parse(file));
  });

  test("holds songs, and keeps the higher score and the more stars of two bests", async () => {
    const best = (score: number, stars: number) => () =>
      ({
        version: 1,
        id: "song x",
        profile: "default",
        kind: "song",
        score,
        stars,
      }) as const;
    const song = {
      title: "One",
      lang: "",
      companions: [],
      phrases: [[{ label: "one", entries: [], at: 5 }]],
    };
    const home = await computer();
    await home.keepSong("s", song);
    await home.changeStanding("song x", best(90, 1));
    const file = await home.backUp();

    const school = await computer();
    await school.changeStanding("song x", best(50, 3));
    await school.bringIn(file);
    expect(await school.loadSongs()).toMatchObject([{ id: "s", song }]);
    expect((await school.loadStandings()).get("song x")).toMatchObject({
      score: 90,
      stars: 3,
    });
  });

  test("of version 1 opens whole", async () => {
    const school = await computer([ANA, BEN]);
    await school.bringIn(backup1);
    const shelvesIn = (file: string) =>
      JSON.parse(file).profiles.map(
        ({ shelves }: { shelves: object }) => shelves,
      );
    expect(shelvesIn(await school.backUp())).toMatchObject(shelvesIn(backup1));
  });

  test("combines with another computer's: the later copy of a round, and the better stars", async () => {
    const home = await computer();
    await home.type("both", { revision: 9, stars: 1, log: "aHs" });
    await home.type("home");
    const file = await home.backUp();

    const school = await computer();
    await school.type("both", { revision: 2, stars: 3, log: "a" });
    await school.type("school");
    await school.bringIn(file);
    expect(await school.roundIds()).toEqual(["both", "home", "school"]);
    expect(await school.loadJournals(["both"])).toMatchObject([{ log: "aHs" }]);
    expect([...(await school.loadStars("en")).values()]).toEqual([3]);
  });

  test("of one profile goes to the current one, with its records, and takes nothing from its owner", async () => {
    const asAna = await computer([ANA, BEN]);
    await asAna.type("a");
    const file = await asAna.backUp([ANA]);

    const asBen = await computer([BEN, ANA], asAna.factory);
    expect(await asBen.roundIds()).toEqual([]);
    await asBen.bringIn(file);
    const { kind } = version1.test.summary.record;
    expect(
      await asBen.loadBests("kind", kind.replace("default", "b1")),
    ).toMatchObject([{ id: "a", profile: "b1" }]);
    await asBen.deleteRound("a");
    expect([await asBen.roundIds(), await asAna.roundIds()]).toEqual([
      [],
      ["a"],
    ]);
  });

  test.each([
    ["an empty computer", [ALONE], false, ["default", "b1"]],
    ["a stranger's", [ALONE], true, ["new", "b1"]],
    [
      "one that knows them by name",
      [
        { id: "default", name: "ben" },
        { id: "x", name: "ANA" },
      ],
      true,
      ["x", "default"],
    ],
    [
      "one where Ben was renamed",
      [
        { id: "default", name: "Cy" },
        { id: "b1", name: "Benjamin" },
      ],
      true,
      ["new", "b1"],
    ],
  ])(
    "of two people finds their places on %s",
    async (_, people, isUsed, ids) => {
      const school = await computer(people);
      if (isUsed) await school.type("theirs");
      const outcome = await school.bringIn(backup1);
      const owners =
        outcome.stage === "done"
          ? outcome.deliveries.map(({ owner }) => owner.id)
          : [];
      expect(owners.map((id) => (id.length > 20 ? "new" : id))).toEqual(ids);
    },
  );

  test("never gives a profile that has only stars to someone else", async () => {
    const school = await computer();
    await school.addStars([
      { ...version1.save.completion, version: 1, lesson: "home-1" },
    ]);
    const outcome = await school.bringIn(backup1);
    expect(outcome).toMatchObject({
      deliveries: [{ owner: { id: expect.not.stringMatching("default") } }, {}],
    });
  });

  test("keeps two people called Me apart, however often it comes", async () => {
    const file = backup1.replace('"Ana"', '"Me"');
    const first = await computer();
    await first.type("mine");
    const outcome = await first.bringIn(file);
    const owners =
      outcome.stage === "done"
        ? outcome.deliveries.map(({ owner }) => owner)
        : [];
    expect(owners.map(({ name }) => name)).toEqual(["Me 2", "Ben"]);
    const again = await computer(
      [{ id: "default", name: "Me" }, ...owners],
      first.factory,
    );
    await again.bringIn(file);
    expect(await again.roundIds()).toEqual(["mine"]);
  });

  test("does not double a text that both computers have", async () => {
    const home = await computer();
    await home.addText("Book", toPassage("a long book"));
    const file = await home.backUp();
    const school = await computer();
    await school.addText("The book", toPassage("a long book"));
    await school.bringIn(file);
    expect(await school.loadTexts()).toHaveLength(1);
  });

  test.each([1, 2, 4, 7])(
    "is all or nothing when write %i fails",
    async (count) => {
      const school = await computer([ANA, BEN]);
      const before = await school.backUp();
      const full = failOnPut(count);
      expect(await school.bringIn(backup1)).toMatchObject({
        stage: "refused",
        cause: expect.stringMatching(/storage is full/),
      });
      full.mockRestore();
      expect(await school.backUp()).toBe(before);
    },
  );

  test("with a damaged record adds nothing, until the learner asks for the rest", async () => {
    const school = await computer([ANA, BEN]);
    const file = backup1.replace(/"attempts": ?6/, '"attempts":"six"');
    expect(await school.bringIn(file)).toMatchObject({
      stage: "damaged",
      unread: ["Record 1 in the rounds of Ana is damaged."],
    });
    expect(await school.roundIds()).toEqual([]);
    await school.bringIn(file, true);
    expect(await school.roundIds()).not.toEqual([]);
  });

  test("is never refused for what was damaged or unwritten when it was made", async () => {
    const home = await computer();
    await home.type("a", { log: "a" });
    await home.withDatabase((database) =>
      database.put("rounds", { junk: true }, ["default", "junk"]),
    );
    const full = failOnPut(1);
    await home.type("a", { revision: 2, log: "aHs" });
    const file = await home.backUp();
    full.mockRestore();

    const school = await computer();
    expect(await school.bringIn(file)).toMatchObject({
      stage: "done",
      unreadCount: 0,
    });
    expect(await school.loadJournals(["a"])).toMatchObject([{ log: "aHs" }]);
  });

  test("of the rounds that storage refused comes in too", async () => {
    const school = await computer();
    await school.bringIn(
      JSON.stringify({
        format: "keystride-rounds",
        version: 1,
        saves: [version1.save],
      }),
    );
    expect([
      await school.roundIds(),
      (await school.loadStars("en")).size,
    ]).toEqual([["r1"], 1]);
  });
});

describe("keybr's file", () => {
  const sample = (key: string, timeToType: number, missCount = 0) => ({
    codePoint: key.codePointAt(0),
    hitCount: 10,
    missCount,
    timeToType,
  });
  const record = (day: number) => ({
    layout: "en-us",
    textType: "generated",
    timeStamp: `2021-05-${10 + day}T12:00:00.000Z`,
    length: 160,
    time: 40_000,
    errors: 4,
    speed: 240,
    histogram: [
      ...Array.from("etaoinsrhldcum", (key) => sample(key, 240)),
      sample("b", 700, 4),
      sample("w", 0),
    ],
  });

  test("keeps keybr's figures, in the old spelling too, and names what it cannot read", async () => {
    const page = await computer();
    const old = {
      ...record(1),
      layout: "us",
      textType: undefined,
      lessonType: "guided",
      histogram: [{ charCode: 98, hitCount: 3, missCount: 1, timeToType: 90 }],
    };
    const outcome = await page.bringIn(
      JSON.stringify([
        old,
        { ...record(3), time: "long" },
        record(2),
        record(2),
      ]),
    );
    expect(outcome).toMatchObject({
      unread: ["Record 2: its time is missing or cannot be read."],
    });
    const { values } = await page.loadRounds();
    expect(values).toMatchObject([
      {
        source: { kind: "keybr" },
        layout: "us",
        active: 40_000,
        own: { wpm: 48, accuracy: 0.975 },
      },
      { title: "Lesson: guided text", layout: "us" },
    ]);
    expect(await page.loadJournals([values[1]!.id])).toMatchObject([
      { keys: [["b", 3, 1, 90]] },
    ]);
  });

  test("gives the coach a head start, however old it is, and only once", async () => {
    const page = await computer();
    const file = JSON.stringify([3, 1, 2].map(record));
    await page.bringIn(file);
    const coach = await page.updateCoach("us");
    expect(weaknesses(coach.model, "key", Date.now())[0]).toMatchObject({
      name: "b",
      cost: expect.toSatisfy((cost) => cost > 1),
    });
    expect(coach.alphabet.earned).toContain("z");
    await page.bringIn(file);
    expect(await page.updateCoach("us")).toEqual(coach);
  });
});

test("Monkeytype's rounds come in once, from the file or from a spreadsheet's copy", async () => {
  const page = await computer();
  await page.bringIn(
    `\ufeff${results.replace("1712386464000", "1.71239E+12")}`,
  );
  const outcome = await page.bringIn(results);
  expect(await page.roundIds()).toHaveLength(3);
  expect(outcome).toMatchObject({
    deliveries: [{ added: { rounds: 0 }, changed: { rounds: 1 } }],
  });
});

describe("what is refused, by its cause", () => {
  function huge(opening: string) {
    const file = new File([opening], "file");
    vi.spyOn(file, "size", "get").mockReturnValue(200_000_001);
    return file;
  }

  test.each<[string | File, RegExp]>([
    ["", /is empty/],
    ["name,age\nAna,9", /wrong kind of file/],
    ['{"name":"Ana"}', /wrong kind of JSON/],
    ["[1,2]", /wrong kind of JSON/],
    [backup1.slice(0, -40), /cut short/],
    [backup1.replace('"Ana"', "Ana"), /not proper JSON/],
    [backup1.replace(/"version": ?1/, '"version":2'), /newer Keystride/],
    [backup1.replace('"texts"', '"songsOfTheFuture"'), /newer Keystride/],
    ["[".repeat(100_000), /32 deep/],
    ["w\0p\0m\0", /not UTF-8/],
    [
      "Date,Errors,Correct characters,Active seconds",
      /Keystride’s list of rounds/,
    ],
    [new File(["PK"], "results.xlsx"), /spreadsheet’s own file/],
  ])("%#", async (content, cause) => {
    expect(await (await computer()).bringIn(content)).toEqual({
      stage: "refused",
      cause: expect.stringMatching(cause),
    });
  });

  test("another tutor's file over 200 MB, unread; but not a backup of that size", async () => {
    const page = await computer();
    const file = huge(results);
    const reads = [vi.spyOn(file, "text"), vi.spyOn(file, "stream")];
    expect(await page.bringIn(file)).toMatchObject({
      cause: expect.stringMatching(/200 MB/),
    });
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
    expect(await page.bringIn(huge(backup1))).toMatchObject({ stage: "done" });
  });
});

test("a database from before the games opens whole, with stores for them", async () => {
  const [{ shelves }] = JSON.parse(backup1).profiles;
  const filled = await computer();
  await filled.bringIn(backup1);
  const assignment = assignmentOf("as ad");
  const group = filled.newClass("5B");
  const result = resultOf("Ana", assignment);
  await filled.keepAssignment(assignment);
  await filled.keepResults(group, [
    filled.toKeep(sealResult(result)!, markOf(result)!, group),
  ]);
  const expected = JSON.parse(await filled.backUp()).profiles[0].shelves;
  expect(Object.keys(expected)).toEqual([
    ...Object.keys(shelves),
    "assignments",
    "classes",
    "results",
  ]);

  // Version 3's stores and indexes, as that release made them.
  const stores = [...Object.keys(expected), "unlearned"];
  const source = await openDB("keystride");
  const contents = async (database: IDBPDatabase) =>
    Promise.all(
      stores.map(
        async (name) =>
          [
            await database.getAllKeys(name),
            await database.getAll(name),
          ] as const,
      ),
    );
  const records = await contents(source);
  const factory = new IDBFactory();
  vi.stubGlobal("indexedDB", factory);
  const before = await openDB("keystride", 3, {
    upgrade(database, _, __, transaction) {
      for (const [at, name] of stores.entries()) {
        const [store, [keys, values]] = [
          database.createObjectStore(name),
          records[at]!,
        ];
        keys.forEach((key, index) => void store.put(values[index], key));
      }
      const rounds = transaction.objectStore("rounds");
      rounds.createIndex("startedAt", ["profile", "startedAt"]);
      rounds.createIndex("kind", ["record.kind", "record.wpm"]);
      rounds.createIndex("text", ["record.text", "record.wpm"]);
      rounds.createIndex("assignment", ["profile", "assignment.key"]);
    },
  });
  before.close();

  const page = await computer([ALONE], factory);
  expect(JSON.parse(await page.backUp()).profiles[0].shelves).toEqual(expected);
  expect(
    await page.loadBests("kind", shelves.rounds[1].record.kind),
  ).toHaveLength(1);
  const after = await openDB("keystride");
  expect(await contents(after)).toEqual(records);
  expect([...after.objectStoreNames]).toEqual(
    [...stores, "games", "songs"].sort(),
  );
});

test("a database from before profiles opens whole", async () => {
  const factory = new IDBFactory();
  vi.stubGlobal("indexedDB", factory);
  const { save, test, text, textBody, coach } = version1;
  const before = await openDB("keystride", 1, {
    upgrade(database) {
      const rounds = database.createObjectStore("rounds", { keyPath: "id" });
      rounds.createIndex("startedAt", "startedAt");
      for (const record of [save.summary, test.summary, { id: "junk" }])
        void rounds.put(record);
      void database
        .createObjectStore("unlearned")
        .put(true, ["us", 1798200000000, "r1"]);
      void database
        .createObjectStore("coaches", { keyPath: ["profile", "layout"] })
        .put(coach);
      void database
        .createObjectStore("completions", {
          keyPath: ["profile", "course", "lesson"],
        })
        .put(save.completion);
      for (const [name, record] of Object.entries({
        journals: save.journal,
        texts: text,
        textBodies: textBody,
      }))
        void database.createObjectStore(name, { keyPath: "id" }).put(record);
    },
  });
  before.close();

  const page = await computer([ALONE], factory);
  expect(JSON.parse(await page.backUp()).profiles[0].shelves).toEqual({
    rounds: [save.summary, test.summary],
    journals: [save.journal],
    completions: [save.completion],
    texts: [text],
    textBodies: [textBody],
    coaches: [coach],
  });
  expect((await page.loadRounds()).damaged).toBe(1);
  expect(await page.loadBests("kind", test.summary.record.kind)).toHaveLength(
    1,
  );
  expect((await page.updateCoach("us")).lastRound?.id).toBe("r1");
});
