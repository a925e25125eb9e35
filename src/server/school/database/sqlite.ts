import { Kysely, sql, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, type Database, type Work } from "./Database";
import { migrate, versionOf } from "./migrations";
import type { Tables } from "./tables";

/** Another process, such as `keystride invite`, is waited for this long, in milliseconds. */
const BUSY_FOR = 5000;
const TRIED_EVERY = 10;
const STATEMENTS_KEPT = 500;

/** Preparing costs more than running, and its memory is freed only by the garbage collector. */
function keepingStatements(
  connection: Libsql.Database,
): (text: string) => SqliteStatement {
  const kept = new Map<string, SqliteStatement>();
  return (text) => {
    if (kept.size > STATEMENTS_KEPT) kept.clear();
    const statement = kept.get(text) ?? connection.prepare(text);
    kept.set(text, statement);
    return statement;
  };
}

/** SQLite's own wait would hold up the whole process, with its rooms and live views. */
async function whenFree(attempt: () => unknown): Promise<unknown> {
  for (let waited = 0; ; waited += TRIED_EVERY) {
    try {
      return attempt();
    } catch (error) {
      if (codeOf(error) !== "SQLITE_BUSY" || waited >= BUSY_FOR) throw error;
    }
    await sleep(TRIED_EVERY);
  }
}

export async function openSqlite(file: string): Promise<Database> {
  // It holds children's names, so other users of the computer may not read it.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, "a", 0o600));
  const { ino } = statSync(file);
  const connection = new Libsql(file);
  connection.exec(`pragma busy_timeout = ${BUSY_FOR}`);
  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({
      database: {
        prepare: keepingStatements(connection),
        close: (): void => void connection.close(),
      },
    }),
  });

  /** Kysely's own would not take the write lock first, nor expect a full disk to have rolled back. */
  function within<Result>(begin: string, work: Work<Result>): Promise<Result> {
    return db.connection().execute(async (own) => {
      await whenFree(() => connection.exec(begin));
      try {
        const result = await work(own);
        // SQLite would go on writing to a file that has been deleted.
        if (statSync(file).ino !== ino)
          throw Object.assign(new Error(file), { code: "ENOENT" });
        connection.exec("commit");
        return result;
      } finally {
        if (connection.inTransaction) connection.exec("rollback");
      }
    });
  }

  let scrubbing: NodeJS.Timeout | undefined;
  /** A backup that is under way still reads the log, so then it is tried again. */
  async function scrub(): Promise<void> {
    const { rows } = await sql<{
      busy: number;
    }>`pragma wal_checkpoint(truncate)`.execute(db);
    clearTimeout(scrubbing);
    if (rows[0]?.busy)
      scrubbing = setTimeout(
        () => void scrub().catch(() => undefined),
        BUSY_FOR,
      ).unref();
  }

  const database: Database = {
    db,
    write: (work) => within("begin immediate", work),
    snapshot: (work) => within("begin", work),
    scrub,
    troubleIn: (error) =>
      codeOf(error) === "SQLITE_FULL"
        ? "disk-full"
        : /^(ENOENT|SQLITE_(IOERR|BUSY|CORRUPT|NOTADB|READONLY|CANTOPEN))/.test(
              codeOf(error),
            )
          ? "database-lost"
          : undefined,
    close: () => db.destroy(),
  };
  await versionOf(db);
  connection.exec(
    "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on; pragma busy_timeout = 50",
  );
  await database.write(migrate);
  return database;
}
