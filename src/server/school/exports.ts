import type { Note } from "../../core/history/notes";
import { schoolProfileOf } from "../../core/history/schoolProfile";
import { BODY_SHELF } from "../../core/records/shelfNames";
import { BACKUP } from "../../features/backup/model/backup";
import { BACKUP_VERSION } from "../../features/backup/model/rescueFile";
import { fromPreferences } from "../../features/classes/model/preferences";
import type { KeptResult } from "../../features/gradebook/model/keptResult";
import type { Job, Row } from "./context";
import { parsed } from "./database/tables";
import { onRoster } from "./people";

/** All that the server holds of one person, as a backup that Progress imports. */
export async function exportOf(
  { db }: Job,
  person: Row<"people">,
): Promise<object> {
  const records = await db
    .selectFrom("records")
    .select(["shelf", "record", "body"])
    .where("person_id", "=", person.id)
    .execute();
  const shelves: Record<string, unknown[]> = {};
  for (const { shelf, record, body } of records) {
    (shelves[shelf] ??= []).push(parsed(record));
    if (body !== null)
      (shelves[BODY_SHELF[shelf] ?? ""] ??= []).push(parsed(body));
  }
  const { notes = [], ...personal } = shelves;
  const { settings, lastPlace } = fromPreferences(notes as Note[]);
  const profile = schoolProfileOf(person.id);
  const devices = await db
    .selectFrom("devices")
    .select(["label", "used_at as usedAt"])
    .where("person_id", "=", person.id)
    .execute();
  return {
    format: BACKUP,
    version: BACKUP_VERSION,
    profiles: [
      {
        id: profile,
        ids: [profile],
        name: person.name,
        settings,
        lastPlace,
        shelves: personal,
      },
    ],
    school: {
      ...onRoster(person),
      role: person.role,
      group: person.group_name,
      devices,
      results: await resultsBy(db, "person_id", person.id),
    },
  };
}

export async function resultsBy(
  db: Job["db"],
  column: "person_id" | "class_id",
  id: string,
): Promise<object[]> {
  const rows = await db
    .selectFrom("results")
    .select(["result", "seal", "person_id"])
    .where(column, "=", id)
    .execute();
  return rows.flatMap(({ result, seal, person_id }) => {
    if (result === null) return [];
    const { mark, envelope } = parsed<KeptResult>(result);
    return { pupil: person_id, mark, envelope, seal };
  });
}
