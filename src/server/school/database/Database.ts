import type { Sql } from "./tables";

export type Work<Result> = (db: Sql) => Promise<Result>;

export interface Database {
  /** For reading, where one query need not agree with the next. */
  readonly db: Sql;
  /** It settles only after the commit. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** Reads the database as it was at one moment. */
  snapshot<Result>(work: Work<Result>): Promise<Result>;
  /** Overwrites what is left on disk of deleted rows, where the server can. */
  scrub(): Promise<void>;
  /** Why an error of this database's stops all work, if it does. */
  troubleIn(error: unknown): "disk-full" | "database-lost" | undefined;
  close(): Promise<void>;
}

export function codeOf(error: unknown): string {
  return String((Object(error) as { code?: unknown }).code);
}
