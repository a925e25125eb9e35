import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { reportFailure } from "./trouble";

/** Values are unknown until a format has read them. */
interface Schema extends DBSchema {
  rounds: {
    key: string;
    value: unknown;
    indexes: {
      startedAt: number;
      kind: [string, number];
      text: [string, number];
    };
  };
  /** The rounds that the coach has yet to learn from. */
  unlearned: {
    key: [layout: string, startedAt: number, id: string];
    value: true;
  };
  coaches: { key: [profile: string, layout: string]; value: unknown };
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
      const rounds = fresh.createObjectStore("rounds", { keyPath: "id" });
      rounds.createIndex("startedAt", "startedAt");
      rounds.createIndex("kind", ["record.kind", "record.wpm"]);
      rounds.createIndex("text", ["record.text", "record.wpm"]);
      fresh.createObjectStore("unlearned");
      fresh.createObjectStore("coaches", { keyPath: ["profile", "layout"] });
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
