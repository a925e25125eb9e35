import { sql } from "kysely";
import { freshSecret } from "../secrets";
import type { Database } from "./Database";
import { KEYS, type Sql, type Tables } from "./tables";

/** Few enough that a page of books fits in memory. */
const ROWS_AT_ONCE = 50;

const TABLES = Object.keys(KEYS) as (keyof Tables)[];

async function copyTable(
  from: Sql,
  to: Sql,
  table: keyof Tables,
): Promise<void> {
  const names: readonly string[] = KEYS[table];
  const key = sql.join(names.map((name) => sql.ref(name)));
  let after = sql`true`;
  for (;;) {
    const { rows } = await sql<
      Record<string, unknown>
    >`select * from ${sql.table(table)} where ${after} order by ${key} limit ${ROWS_AT_ONCE}`.execute(
      from,
    );
    const last = rows.at(-1);
    if (last === undefined) return;
    await to
      .insertInto(table)
      .values(rows)
      .$if(table === "erased", (insert) =>
        insert.onConflict((clash) => clash.doNothing()),
      )
      .execute();
    after = sql`(${key}) > (${sql.join(names.map((name) => last[name]))})`;
  }
}

/** Puts one school, as it stands at one moment, in the place of another. All of it is copied, or none, and whoever that one had erased stays so. */
export function copySchool(from: Database, to: Database): Promise<void> {
  return from.snapshot((source) =>
    to.write(async (target) => {
      for (const table of TABLES.toReversed().filter(
        (name) => name !== "erased",
      ))
        await target.deleteFrom(table).execute();
      for (const table of TABLES) await copyTable(source, target, table);
      for (const table of ["people", "classes"] as const)
        await target
          .deleteFrom(table)
          .where("id", "in", target.selectFrom("erased").select("id"))
          .execute();
      await target
        .updateTable("school")
        .set({ epoch: freshSecret(8) })
        .execute();
    }),
  );
}
