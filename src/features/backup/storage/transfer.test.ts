import { afterEach, describe, expect, test, vi } from "vitest";
import { assignmentOf } from "../../assignments/model/testing/pupil";
import layoutNames from "../../../core/content/layouts/names.json";
import { KEYBR_LAYOUTS } from "../model/keybrLayouts";
import { explainImport } from "../view/refusals";
import { roundsCsv } from "../view/roundsCsv";
import { weaknesses } from "../../coach/model/model";
import version1 from "../../../core/history/testing/version1.json";
// Frozen: a file that learners have downloaded. Never edit it to make a test pass.
import backup1 from "../model/testing/backup1.json?raw";
import results from "../model/testing/results.csv?raw";
import { toPassage } from "../../../core/typing/passage";
import {
  ALONE,
  failOnPut,
  newDisk,
  openPage,
  type Page,
} from "../../../platform/storage/testing/computer";

vi.stubGlobal("navigator", { language: "en-GB" });

const [ANA, BEN] = [
  { id: "default", name: "Ana" },
  { id: "b1", name: "Ben" },
];

/** A computer of its own, with the first of its people at the keys. */
const computer = (people = [ALONE]) => openPage(newDisk(people), people[0]!.id);
const shelvesIn = (file: string) =>
  JSON.parse(file).profiles.map(({ shelves }: { shelves: object }) => shelves);
/** Version 1 named a kind of test in English. */
const [OLD_KIND, KIND] = [
  "15-second test of 200 common words",
  "test:seconds:15:200",
];
const AS_MINE = { destinations: { 0: { profile: "default" } } };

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
          added: {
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
      hasChanged: false,
      deliveries: [{ roundsKnown: 1 }],
    });
    expect(shelvesIn(await school.backUp())).toEqual(shelvesIn(file));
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
    home.addSong("s", song);
    await home.changeGameProgress("song x", best(90, 1));
    const file = await home.backUp();

    const school = await computer();
    await school.changeGameProgress("song x", best(50, 3));
    await school.bringIn(file, AS_MINE);
    expect(await school.loadSongs()).toMatchObject([{ id: "s", song }]);
    expect((await school.loadGameProgress()).get("song x")).toMatchObject({
      score: 90,
      stars: 3,
    });
  });

  test("of version 1 opens whole", async () => {
    const school = await computer([ANA, BEN]);
    await school.bringIn(backup1);
    const upgraded = backup1.replaceAll(OLD_KIND, KIND);
    expect(shelvesIn(await school.backUp())).toMatchObject(shelvesIn(upgraded));
  });

  test("combines with another computer's: the later copy of a round, and the better stars", async () => {
    const home = await computer();
    await home.type("both", { revision: 9, stars: 1, log: "aHs" });
    await home.type("home");
    const file = await home.backUp();

    const school = await computer();
    await school.type("both", { revision: 2, stars: 3, log: "a" });
    await school.type("school");
    await school.bringIn(file, AS_MINE);
    expect(await school.roundIds()).toEqual(["both", "home", "school"]);
    expect(await school.loadJournals(["both"])).toMatchObject([{ log: "aHs" }]);
    expect([...(await school.loadStars("en")).values()]).toEqual([3]);
  });

  test("of one profile goes to an empty one, with its records, and takes nothing from its owner", async () => {
    const asAna = await computer([ANA, BEN]);
    await asAna.type("a");
    const file = await asAna.backUp([ANA]);

    const asBen = await openPage(asAna.disk, BEN.id);
    expect(await asBen.roundIds()).toEqual([]);
    await asBen.bringIn(file);
    const kind = version1.test.summary.record.kind.replace(OLD_KIND, KIND);
    expect(
      await asBen.loadBests("kind", kind.replace("default", "b1")),
    ).toMatchObject([{ id: "a", profile: "b1" }]);
    await asBen.deleteRound((await asBen.loadRound("a"))!);
    expect([await asBen.roundIds(), await asAna.roundIds()]).toEqual([
      [],
      ["a"],
    ]);
  });

  test.each([
    ["an empty computer", [ALONE], false, ["default", "b1"]],
    ["a stranger's", [ALONE], true, ["new", "b1"]],
    [
      "one whose empty profiles have their names",
      [
        { id: "default", name: "ben" },
        { id: "x", name: "ANA" },
      ],
      false,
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
    const again = await openPage(first.disk, "default");
    await again.bringIn(file);
    expect(again.profiles.get()).toHaveLength(3);
    expect(await again.roundIds()).toEqual(["mine"]);
  });

  test("does not double a text that both computers have", async () => {
    const home = await computer();
    await home.addText("Book", toPassage("a long book"));
    const file = await home.backUp();
    const school = await computer();
    await school.addText("The book", toPassage("a long book"));
    await school.bringIn(file, AS_MINE);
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
        reason: { code: "storage-refused" },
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
      unread: [
        { code: "record-damaged", at: 1, shelf: "rounds", owner: "Ana" },
      ],
    });
    expect(await school.roundIds()).toEqual([]);
    await school.bringIn(file, { skipsDamage: true });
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

describe("whose a backup is", () => {
  async function anasBackup() {
    const home = await computer([ANA]);
    await home.type("hers");
    return home.backUp();
  }

  test("is asked unless it is this person's, and a name does not settle it", async () => {
    const file = await anasBackup();
    const school = await computer([ANA]);
    await school.type("another Ana's");
    expect(await school.bringIn(file)).toMatchObject({
      stage: "asking",
      questions: [{ name: "Ana", rounds: 1, likely: "default" }],
    });
    expect(await school.roundIds()).toEqual(["another Ana's"]);
    await school.bringIn(file, { destinations: { 0: "new" } });
    expect(school.profiles.get().map(({ name }) => name)).toEqual([
      "Ana",
      "Ana 2",
    ]);
    expect(await school.roundIds()).toEqual(["another Ana's"]);
  });

  test("is not asked again once she has said that it is hers", async () => {
    const file = await anasBackup();
    const school = await computer();
    await school.type("also hers");
    await school.bringIn(file, AS_MINE);
    expect(await school.bringIn(file)).toMatchObject({ stage: "done" });
  });

  test("is asked of each person of several who has a namesake here", async () => {
    const school = await computer([ANA]);
    await school.type("theirs");
    expect(await school.bringIn(backup1)).toMatchObject({
      stage: "asking",
      questions: [{ person: 0 }],
    });
  });

  test("never lets it into a profile that has a PIN, from another", async () => {
    const teacher = await computer([ANA, BEN]);
    await teacher.type("a");
    const file = await teacher.backUp();
    teacher.setPin("1234", "1234", "0");
    const ben = await openPage(teacher.disk, BEN.id);
    for (const decisions of [{}, AS_MINE])
      expect(await ben.bringIn(file, decisions)).toMatchObject({
        guarded: ["Ana"],
        deliveries: [{ owner: BEN }],
      });
  });
});

describe("an older backup, from a computer whose clock is ahead,", () => {
  async function retitle(page: Page, title: string) {
    const editing = await page.editAssignment("a1");
    editing.edit({ ...editing.thing, title });
  }
  async function enrol(page: Page, ...names: string[]) {
    const book = await page.loadBook();
    const pupils = names.map((name) => ({ id: name, name, aliases: [] }));
    page.changeClass(book, {
      group: { ...book.group, pupils },
      filings: new Map(),
    });
  }
  const stateOf = async (page: Page) => {
    const { assignments, group } = await page.loadBook();
    return [
      assignments[0]?.title,
      group.pupils.map(({ name }) => name),
      await page.roundIds(),
    ];
  };
  async function movedOn() {
    vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2040, 0));
    const page = await computer();
    await page.addAssignment(assignmentOf("a"));
    await enrol(page, "Ana", "Ben");
    await page.type("a");
    const file = await page.backUp();
    vi.restoreAllMocks();
    await retitle(page, "Newer");
    await enrol(page, "Ana");
    await page.deleteRound((await page.loadRound("a"))!);
    return { page, file };
  }

  test("replaces nothing, and says what it holds that was deleted", async () => {
    const { page, file } = await movedOn();
    expect(await page.bringIn(file)).toMatchObject({
      hasChanged: false,
      deliveries: [{ heldBack: { pupils: 1, rounds: 1 } }],
    });
    expect(await stateOf(page)).toEqual(["Newer", ["Ana"], []]);
    expect(await page.backUp()).not.toContain('"Ben"');
  });

  test("brings that back when asked, which can be undone", async () => {
    const { page, file } = await movedOn();
    expect(await page.bringIn(file, { restores: true })).toMatchObject({
      deliveries: [{ broughtBack: { pupils: 1, rounds: 1 } }],
    });
    expect(await stateOf(page)).toEqual(["Newer", ["Ana", "Ben"], ["a"]]);
    expect(await page.loadJournals(["a"])).toHaveLength(1);
    await page.rollBackImport();
    expect(await stateOf(page)).toEqual(["Newer", ["Ana"], []]);
  });
});

describe("undoing an import", () => {
  test("leaves all as it was, the list of people too", async () => {
    const school = await computer();
    await school.type("mine");
    await school.updateCoach("us");
    const before = await school.backUp();
    await school.bringIn(backup1, AS_MINE);
    await school.rollBackImport();
    await school.checkNotes();
    expect(await school.backUp()).toBe(before);
    expect(await school.loadLastImport()).toBeUndefined();
  });

  test("takes back rounds that an earlier release brought in", async () => {
    const school = await computer();
    await school.type("a");
    await school.withDatabase((database) =>
      database.put("undo", [["a", 1]], ["default", "new rounds", "a"]),
    );
    await school.rollBackImport();
    expect(await school.roundIds()).toEqual([]);
  });

  test("keeps what has been done since", async () => {
    const home = await computer();
    await home.type("theirs", { stars: 3 });
    await home.updateCoach("us");
    home.changeSettings({ theme: "dark" });
    const file = await home.backUp();
    const school = await computer();
    await school.bringIn(file);
    await school.type("mine", { stars: 2 });
    await school.updateCoach("us", (coach) => ({ ...coach, chosen: "q" }));
    await school.rollBackImport();
    await school.checkNotes();
    expect([
      await school.roundIds(),
      [...(await school.loadStars("en")).values()],
    ]).toEqual([["mine"], [2]]);
    expect(await school.updateCoach("us")).toMatchObject({
      chosen: "q",
      lastRound: { id: "mine" },
    });
    expect(school.settings.get().theme).toBe("system");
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
      unread: [{ code: "field-unreadable", at: 2, field: "time" }],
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

  test.each([
    ["be-by", "by"],
    ["nl-be", "be"],
    ["be", "by"],
    ["uk", "gb"],
    ["uk-ua", "ua"],
    ["es-mx", "latam"],
    ["fr-ch", "ch(fr)"],
    ["es-dvorak", "es(dvorak)"],
    ["tr-tr-f", "tr(f)"],
    ["us-colemak-dh", "us(colemak_dh)"],
    ["en-canary", "en-canary"],
  ])("files its layout %s under %s", async (layout, ours) => {
    const page = await computer();
    await page.bringIn(JSON.stringify([{ ...record(1), layout }]));
    expect((await page.loadRounds()).values).toMatchObject([{ layout: ours }]);
  });

  test("names only layouts that can be drawn", () => {
    expect(Object.keys(layoutNames)).toEqual(
      expect.arrayContaining([...KEYBR_LAYOUTS.values()]),
    );
  });

  test("is read when an object holds the list", async () => {
    const page = await computer();
    const file = { tags: ["a"], results: [record(1), record(2)] };
    await page.bringIn(JSON.stringify(file));
    expect((await page.loadRounds()).values).toHaveLength(2);
  });

  test("puts right a round that came in under the wrong layout", async () => {
    const file = JSON.stringify([{ ...record(1), layout: "es-mx" }]);
    const first = await computer();
    await first.bringIn(file);
    const [round] = (await first.loadRounds()).values;
    const page = await computer();
    const { keepCopies } = await import("../../../platform/storage/outbox");
    keepCopies({ rounds: [{ ...round, layout: "mx", revision: 0 }] });
    expect((await page.loadRounds()).values).toMatchObject([{ layout: "mx" }]);

    await page.bringIn(file);
    expect((await page.loadRounds()).values).toEqual([round]);
    expect((await page.updateCoach("latam")).model.key.has("b")).toBe(true);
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
    deliveries: [{ added: {}, updated: { rounds: 1 } }],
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
    [backup1.replace(/"version": ?1/, '"version":3'), /newer Keystride/],
    [backup1.replace('"texts"', '"songsOfTheFuture"'), /newer Keystride/],
    ["[".repeat(100_000), /32 deep/],
    ["w\0p\0m\0", /not UTF-8/],
    [roundsCsv([], String), /Keystride’s list of rounds/],
    [new File(["PK"], "results.xlsx"), /spreadsheet’s own file/],
  ])("%#", async (content, cause) => {
    const outcome = await (await computer()).bringIn(content);
    expect(
      outcome.stage === "refused" && explainImport(outcome.reason),
    ).toMatch(cause);
  });

  test("another tutor's file over 200 MB, unread; but not a backup of that size", async () => {
    const page = await computer();
    const file = huge(results);
    const reads = [vi.spyOn(file, "text"), vi.spyOn(file, "stream")];
    expect(await page.bringIn(file)).toMatchObject({
      reason: { code: "too-large", megabytes: 200 },
    });
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
    expect(await page.bringIn(huge(backup1))).toMatchObject({ stage: "done" });
  });
});
