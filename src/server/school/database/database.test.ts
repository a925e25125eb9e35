import { sql } from "kysely";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { roundOf } from "../../../features/classes/model/testing/rounds";
import { doChore } from "../../commands";
import {
  freshPlace,
  openCampus,
  openLesson,
  POSTGRES,
} from "../testing/campus";
import frozen from "../testing/version1.json";
import { fileIn, openDatabase, type Whereabouts } from "./open";

const chore = (
  command: "backup" | "restore" | "invite",
  place: Whereabouts,
  file = "",
  replaces = false,
) =>
  Promise.resolve().then(() =>
    doChore({ ...place, command, file, replaces, role: "teacher" }),
  );

test("the first release's database opens whole, with its sign-ins and its cards", async () => {
  const place = await freshPlace();
  const file = POSTGRES ? join(place.data, "old") : fileIn(place.data);
  writeFileSync(
    file,
    gunzipSync(
      readFileSync(new URL("../testing/version1.sqlite.gz", import.meta.url)),
    ),
  );
  if (POSTGRES) await chore("restore", place, file);
  const { browser } = await openCampus({ place });
  const teacher = Object.assign(browser(), {
    person: frozen.teacher,
    cookies: new Map(Object.entries(frozen.cookies)),
  });
  expect(await teacher.page(frozen.class)).toMatchObject({
    name: "Year 4",
    pupils: [
      { name: "Ana Silva", rounds: 2, thisWeek: 5100 },
      { name: "Ben Cole" },
    ],
  });
  expect(
    (await teacher.ask("work", { class: frozen.class, columns: 1 })).results,
  ).toMatchObject([{ mark: { done: 1 } }]);
  const ana = await browser().showCard(frozen.card);
  expect((await ana.sync()).changes).toHaveLength(2);
  expect(await ana.ask("journals", { rounds: ["a"] })).toMatchObject([
    { content: { text: "the cat sat" } },
  ]);
});

test("a database from a newer release is refused, and left as it is", async () => {
  const place = await freshPlace();
  const database = await openDatabase(place);
  await database.db.updateTable("school").set({ version: 999 }).execute();
  await database.scrub();
  const bytes = () =>
    existsSync(fileIn(place.data)) &&
    readFileSync(fileIn(place.data), "base64");
  const before = bytes();
  await expect(openDatabase(place)).rejects.toThrow("newer Keystride");
  expect(bytes()).toBe(before);
  expect(
    await database.db.selectFrom("school").select("version").execute(),
  ).toEqual([{ version: 999 }]);
  await database.close();
});

test("a backup is made while the school is served, and is restored only where that is meant", async () => {
  const { place, ana, cards, group, teacher } = await openLesson();
  const { epoch } = await ana.sync(
    Array.from({ length: 120 }, (_, at) => roundOf(`${at}`)),
  );
  const file = join(place.data, "backup");
  await chore("backup", place, file);
  await expect(chore("backup", place, file)).rejects.toThrow("exists already");
  await ana.sync([roundOf("later")]);

  await expect(chore("restore", place, file)).rejects.toThrow("--replace");
  for (const content of [
    "",
    "not a database, but long enough to be taken for a damaged one".repeat(9),
  ]) {
    writeFileSync(join(place.data, "other"), content);
    await expect(
      chore("restore", place, join(place.data, "other"), true),
    ).rejects.toThrow(/holds no school|not a database/);
  }
  expect((await teacher.page(group)).pupils[0]!.rounds).toBe(121);
  await chore("restore", place, file, true);
  expect((await teacher.page(group)).pupils[0]!.rounds).toBe(120);
  expect((await ana.sync()).epoch).not.toBe(epoch);

  const moved = await openCampus({
    place: { data: (await freshPlace()).data },
  });
  await chore("restore", moved.place, file);
  expect(
    (await (await moved.browser().showCard(cards[0]!.secret)).sync()).changes,
  ).toHaveLength(120);
});

test("an invitation from the command line works on the running server", async () => {
  const { place, browser, time } = await openLesson();
  time.now = Date.now();
  const [, secret] = /#\/staff\/(\w+)$/.exec(await chore("invite", place))!;
  expect(
    await browser().ask("accept", {
      browser: "",
      secret: secret!,
      name: "Mr Lind",
    }),
  ).toMatchObject({ role: "teacher" });
});

test("a full disk is named, confirms nothing, and loses nothing", async () => {
  const { ana, database } = await openLesson();
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  await ana.sync([roundOf("before")]);
  const [fill, free] = POSTGRES
    ? [
        `create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
         create trigger full_disk before insert on rounds execute function full_disk()`,
        "drop trigger full_disk on rounds",
      ]
    : ["pragma max_page_count = 1", "pragma max_page_count = 1000000"];
  const many = Array.from({ length: 50 }, (_, at) => roundOf(`${at}`));
  await sql.raw(fill).execute(database.db);
  expect(
    await ana.post("sync", { clock: ana.clock, after: 0, changes: many }),
  ).toMatchObject({ status: 507, refused: "disk-full" });
  expect(logged).toHaveBeenCalledExactlyOnceWith(
    expect.stringContaining("disk is full"),
  );
  expect((await ana.sync()).upTo).toBe(1);
  await sql.raw(free).execute(database.db);
  expect((await ana.sync(many)).upTo).toBe(51);
  logged.mockRestore();
});

test("a restore brings back nobody who was erased since, and a class can be made and erased again", async () => {
  const { place, teacher, group, ana } = await openLesson();
  const file = join(place.data, "backup");
  await chore("backup", place, file);
  await teacher.ask("erasePerson", { person: ana.person });
  await chore("restore", place, file, true);
  expect((await teacher.page(group)).pupils).toMatchObject([
    { name: "Ben Cole" },
  ]);
  await expect(ana.sync()).rejects.toThrow("erased");
  await teacher.ask("eraseClass", { class: group });
  expect((await teacher.makeClass("Year 4", ["Ana Silva"])).id).toBe(group);
  await teacher.ask("eraseClass", { class: group });
});
