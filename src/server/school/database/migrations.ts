import { sql } from "kysely";
import { freshSecret } from "../secrets";
import type { Sql } from "./tables";

/** Each is in SQL that both databases read. One that has been released never changes. */
const MIGRATIONS: readonly string[] = [
  `create table school (id text primary key, version integer not null, secret text not null,
     epoch text not null, address text not null);
   create table classes (id text primary key, name text not null, code text not null unique,
     settings text not null, door_until bigint not null, summons text, room text,
     is_archived integer not null, taught_from text not null, size bigint not null);
   create index classes_by_room on classes (room);
   create table people (id text primary key, role text not null, name text not null,
     plain_name text not null, class_id text references classes on delete cascade, position integer not null,
     group_name text not null, details text not null, is_archived integer not null,
     card_seed text, card_hash text unique, picture integer not null, wrong_pictures integer not null,
     seq bigint not null, size bigint not null, rounds integer not null, place text);
   create index people_by_class on people (class_id);
   create index people_by_role on people (role);
   create table teachers (class_id text not null references classes on delete cascade,
     person_id text not null references people on delete cascade, primary key (class_id, person_id));
   create index teachers_by_person on teachers (person_id);
   create table devices (id text primary key, person_id text not null references people on delete cascade,
     token_hash text unique, sender_hash text not null unique, label text not null,
     is_own integer not null, used_at bigint not null);
   create index devices_by_person on devices (person_id);
   create table invitations (hash text primary key, role text not null,
     person_id text references people on delete cascade, is_first integer not null,
     expires_at bigint not null);
   create table erased (id text primary key);
   create table records (person_id text not null references people on delete cascade,
     shelf text not null, key text not null, seq bigint not null, size integer not null,
     record text not null, body text, primary key (person_id, shelf, key));
   create index records_in_order on records (person_id, seq);
   create table rounds (person_id text not null references people on delete cascade,
     key text not null, started_at bigint not null, day text not null, arrived_at bigint not null,
     arrived_on text not null, work text, summary text, figures text not null, keys text not null,
     primary key (person_id, key));
   create index rounds_by_day on rounds (person_id, day);
   create index rounds_by_start on rounds (person_id, started_at);
   create index rounds_by_work on rounds (person_id, work) where work is not null;
   create table days (person_id text not null references people on delete cascade,
     day text not null, totals text not null, keys text not null, primary key (person_id, day));
   create table topics (class_id text not null references classes on delete cascade,
     id text not null, added_at bigint not null, versions text not null, primary key (class_id, id));
   create table sets (class_id text not null references classes on delete cascade,
     id text not null, topic_id text not null, work text not null, audience text not null,
     is_withdrawn integer not null, from_day text, due text, added_at bigint not null, assignment text not null,
     primary key (class_id, id));
   create table results (class_id text not null references classes on delete cascade,
     id text not null, topic_id text not null, person_id text references people on delete cascade,
     is_done integer not null, arrived_at bigint not null, result text, seal text not null,
     primary key (class_id, id));
   create index results_by_topic on results (class_id, topic_id);
   create index results_by_person on results (person_id)`,
];

/** It throws if the database is not one that this release may touch. */
export async function versionOf(db: Sql): Promise<number> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === "school")) return 0;
  const { version } = await db
    .selectFrom("school")
    .select("version")
    .executeTakeFirstOrThrow();
  if (version > MIGRATIONS.length)
    throw new Error(
      "This database is from a newer Keystride, and has been left untouched. Upgrade Keystride.",
    );
  return version;
}

/** Call it inside a transaction. Kysely's own migrator runs none on SQLite, where a kill would leave half a schema. */
export async function migrate(db: Sql): Promise<void> {
  const from = await versionOf(db);
  if (from === MIGRATIONS.length) return;
  for (const statement of MIGRATIONS.slice(from).join(";").split(";"))
    await sql.raw(statement).execute(db);
  const version = MIGRATIONS.length;
  await (
    from === 0
      ? db.insertInto("school").values({
          id: freshSecret(8),
          version,
          secret: freshSecret(),
          epoch: freshSecret(8),
          address: "",
        })
      : db.updateTable("school").set({ version })
  ).execute();
}
