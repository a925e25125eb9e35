import { join } from "node:path";
import type { Database } from "./Database";

export interface Whereabouts {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** PostgreSQL's URL, which stands in for it. */
  readonly database?: string;
}

export function fileIn(data: string): string {
  return join(data, "keystride.sqlite");
}

/** Makes it if there is none, and brings it up to this release. */
export async function openDatabase({
  data,
  database,
}: Whereabouts): Promise<Database> {
  return database === undefined
    ? (await import("./sqlite")).openSqlite(fileIn(data))
    : (await import("./postgres")).openPostgres(database);
}
