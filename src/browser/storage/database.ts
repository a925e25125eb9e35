import { openDB } from "idb";
import { upgrade, VERSION, type Database, type Schema } from "./schema";
import { reportFailure } from "./trouble";

const NAME = "keystride";

/** Every key that begins with these parts. An array sorts after any string or number. */
export function allOf(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

let opened: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const database = await openDB<Schema>(NAME, VERSION, {
    upgrade: (_, from, __, transaction) => upgrade(transaction, from),
    // A later release in another tab must not wait for this one to close.
    blocking(): void {
      database.close();
      opened = undefined;
    },
  });
  return database;
}

type Work<Result> = (database: Database) => Promise<Result>;

/** Does some work on the database, once. If the browser refuses, it throws. */
export async function attempt<Result>(work: Work<Result>): Promise<Result> {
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
