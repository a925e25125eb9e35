import { PUPILS_A_CLASS } from "../../features/classes/model/limits";
import type { RosterPupil } from "../../features/gradebook/model/schoolClass";
import { refuse, type Job } from "./context";
import {
  freshCard,
  named,
  newPerson,
  pupilsOf,
  signOutEverywhere,
  type Details,
} from "./people";
import { fileByName } from "./results";
import { derived, ID_LENGTH } from "./secrets";
import { personId } from "./visitors";

/** The id of a pupil whom a page knows by one of its own. No page can choose another class's. */
export function pupilIdFor(job: Job, group: string, given: string): string {
  return personId(
    job,
    derived(job.school.secret, ["pupil", group, given], ID_LENGTH),
  );
}

export async function archivePupil(job: Job, id: string): Promise<void> {
  await job.db
    .updateTable("people")
    .set({ is_archived: 1 })
    .where("id", "=", id)
    .execute();
  await signOutEverywhere(job, id);
}

/** Adds or changes these pupils, and archives those. Any others stay as they are. */
export async function changeRoster(
  job: Job,
  group: string,
  pupils: readonly RosterPupil[],
  leavers: readonly string[],
): Promise<void> {
  const { db } = job;
  const before = await pupilsOf(job, group);
  const known = new Set(before.map(({ id }) => id));
  const ownId = (given: string): string =>
    known.has(given) ? given : pupilIdFor(job, group, given);
  let position = before.at(-1)?.position ?? 0;
  for (const { id: given, name, ...rest } of pupils) {
    const [id, details] = [
      ownId(given),
      JSON.stringify(rest satisfies Details),
    ];
    if (known.has(id)) {
      await db
        .updateTable("people")
        .set({ ...named(name), details })
        .where("id", "=", id)
        .execute();
      continue;
    }
    if (known.add(id).size > PUPILS_A_CLASS) refuse("class-full");
    // The same roster may be moved here again after its class was erased.
    await db.deleteFrom("erased").where("id", "=", id).execute();
    await db
      .insertInto("people")
      .values({
        ...newPerson(job, "pupil", name, id),
        ...freshCard(job),
        class_id: group,
        position: ++position,
        details,
      })
      // They have since been moved to another class.
      .onConflict((clash) => clash.doNothing())
      .execute();
  }
  for (const id of leavers.map(ownId))
    if (known.has(id)) await archivePupil(job, id);
  await fileByName(job, group);
  job.tell({ kind: "timetable", class: group });
}
