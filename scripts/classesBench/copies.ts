import Libsql from "libsql";
import { fileIn } from "../../src/server/school/database/open";

const UNIQUE = /^(class_id|person_id|code|card_hash)$/;
const TABLES = {
  classes: "id",
  people: "class_id",
  topics: "class_id",
  sets: "class_id",
  results: "class_id",
  records: "",
  rounds: "",
  days: "",
};

/** Copies a class with all its rows, since sending seven million rounds would take hours. */
export function copyClass(data: string, group: string, copies: number): void {
  const db = new Libsql(fileIn(data));
  db.exec(
    "pragma busy_timeout = 5000; pragma synchronous = off; pragma cache_size = -500000",
  );
  for (let copy = 0; copy < copies; copy++)
    for (const [table, column] of Object.entries(TABLES)) {
      const names = (
        db.prepare(`pragma table_info(${table})`).all() as { name: string }[]
      ).map(({ name }) =>
        UNIQUE.test(name) || (name === "id" && /^(classes|people)$/.test(table))
          ? `'${copy}-' || ${name}`
          : name,
      );
      const where = column
        ? `${column} = ?`
        : "person_id in (select id from people where class_id = ?)";
      db.prepare(
        `insert into ${table} select ${names.join()} from ${table} where ${where}`,
      ).run([group]);
    }
  db.exec("pragma wal_checkpoint(truncate)");
  db.close();
}
