import { LocalPresence } from "@colyseus/core";
import { existsSync } from "node:fs";
import { copyFile, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import type { Chore } from "./options";
import { copySchool } from "./school/database/copy";
import type { Database } from "./school/database/Database";
import { fileIn, openDatabase } from "./school/database/open";
import { openSqlite } from "./school/database/sqlite";
import { invite } from "./school/invitations";
import { Bulletins } from "./school/live/bulletins";
import { School } from "./school/School";

/* The commands that work on a school's database, whether or not it is being served. Each gives what to print. */

async function using<Result>(
  opening: Promise<Database>,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await opening;
  return work(database).finally(() => database.close());
}

async function inFolder(
  parent: string,
  work: (file: string) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(parent, "keystride-"));
  await work(fileIn(folder)).finally(() => rm(folder, { recursive: true }));
}

async function hasPeople({ db }: Database): Promise<boolean> {
  const one = await db
    .selectFrom("people")
    .select("id")
    .limit(1)
    .executeTakeFirst();
  return one !== undefined;
}

function inviteTo(database: Database, { role }: Chore): Promise<string> {
  const school = new School(database, new Bulletins(new LocalPresence()));
  return school.run("writes", async (job) => {
    const link = `${job.school.address || "http://localhost:4173/"}#/staff/${await invite(job, { role })}`;
    return `This link lets one ${role === "admin" ? "administrator" : role} in, within a week: ${link}`;
  });
}

/** A backup is a SQLite database. It takes its name only once it is whole. */
async function backUp(database: Database, { file }: Chore): Promise<string> {
  if (existsSync(file))
    throw new Error(`${file} exists already. Give the backup another name.`);
  await inFolder(dirname(file), async (draft) => {
    await using(openSqlite(draft), async (copy) => {
      await copySchool(database, copy);
      await sql`pragma journal_mode = delete`.execute(copy.db);
    });
    await rename(draft, file);
  });
  return `The school is backed up in ${file}.`;
}

/** An older backup is migrated in a copy, so the file itself never changes. */
async function restore(
  database: Database,
  { file, replaces }: Chore,
): Promise<string> {
  if (!replaces && (await hasPeople(database)))
    throw new Error(
      "This database has people in it. To put the backup in their place, add --replace.",
    );
  await inFolder(tmpdir(), async (copy) => {
    await copyFile(file, copy);
    await using(openSqlite(copy), async (backup) => {
      if (!(await hasPeople(backup)))
        throw new Error(`${file} holds no school. Nothing was changed.`);
      await copySchool(backup, database);
    });
  });
  return `The school is restored from ${file}. Any card that was replaced since then works again, so replace it once more.`;
}

export function doChore(chore: Chore): Promise<string> {
  const { command, data, database } = chore;
  if (command === "backup" && !database && !existsSync(fileIn(data)))
    throw new Error(
      `There is no school in ${data}. Name its folder with --data.`,
    );
  const work = { invite: inviteTo, backup: backUp, restore }[command];
  return using(openDatabase(chore), (opened) => work(opened, chore));
}
