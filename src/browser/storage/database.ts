import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { reportFailure } from "./trouble";

/** Values are unknown until a format has read them. */
interface Schema extends DBSchema {
  rounds: { key: string; value: unknown; indexes: { startedAt: number } };
  journals: { key: string; value: unknown };
  completions: {
    key: [profile: string, course: string, lesson: string];
    value: unknown;
  };
  texts: { key: string; value: unknown };
  textBodies: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

const NAME = "keystride";
const VERSION = 1;

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade(fresh: Database): void {
      fresh
        .createObjectStore("rounds", { keyPath: "id" })
        .createIndex("startedAt", "startedAt");
      fresh.createObjectStore("journals", { keyPath: "id" });
      fresh.createObjectStore("completions", {
        keyPath: ["profile", "course", "lesson"],
      });
      fresh.createObjectStore("texts", { keyPath: "id" });
      fresh.createObjectStore("textBodies", { keyPath: "id" });
    },
    // A later release in another tab must not wait for this one to close.
    blocking(): void {
      database.close();
      opened = undefined;
    },
  });
  return database;
}

type Work<Result> = (database: Database) => Promise<Result>;

async function attempt<Result>(work: Work<Result>): Promise<Result> {
  const connection = (opened ??= open());
  try {
    return await work(await connection);
  } catch (error) {
    if (opened === connection) opened = undefined;
    void connection.then(
      (database) => database.close(),
      () => undefined,
    );
    throw error;
  }
}

/** Does some work on the database. If the browser refuses, the learner is told and it gives undefined. */
export async function withDatabase<Result>(
  work: Work<Result>,
): Promise<Result | undefined> {
  try {
    // Safari drops the connections of idle tabs, so a failure gets one more try on a fresh one.
    return await attempt(work).catch(() => attempt(work));
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}
