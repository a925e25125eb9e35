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

/** Does some work on the database. If the browser refuses, the learner is told and it gives undefined. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    opened ??= open();
    return await work(await opened);
  } catch (error) {
    // The next piece of work tries a fresh connection: Safari drops them from idle tabs.
    void opened?.then(
      (database) => database.close(),
      () => undefined,
    );
    opened = undefined;
    reportFailure(error);
    return undefined;
  }
}
