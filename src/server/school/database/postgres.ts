import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { SECOND } from "../../../core/time";
import { codeOf, type Database } from "./Database";
import { migrate } from "./migrations";
import type { Tables } from "./tables";

const WAITED_FOR = 5 * SECOND;
/** Any number will do, so long as every process takes the same. */
const MIGRATING = 4173;
const DISK_FULL = "53100";
/** The classes of PostgreSQL's errors that say nothing of the query: connection, login, name, rollback, resources, shutdown, system. */
const OUTAGE = /^(08|28|3D|40|53|57|58)/;

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAITED_FOR,
    types,
  });
  // A dropped connection fails its next query. Unheard, it would end the process.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const database: Database = {
    db,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) =>
      db.transaction().setIsolationLevel("repeatable read").execute(work),
    // Autovacuum does it.
    scrub: () => Promise.resolve(),
    troubleIn(error) {
      if (codeOf(error) === DISK_FULL) return "disk-full";
      const isOut =
        error instanceof pg.DatabaseError
          ? OUTAGE.test(codeOf(error))
          : /^E[A-Z_]+$/.test(codeOf(error)) ||
            /connect/i.test((error as Error).message);
      return isOut ? "database-lost" : undefined;
    },
    close: () => db.destroy(),
  };
  await database.write(async (own) => {
    await sql`select pg_advisory_xact_lock(${MIGRATING})`.execute(own);
    await migrate(own);
  });
  return database;
}
