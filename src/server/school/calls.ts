import { hashOf } from "../../core/hash";
import { LONGEST_NAME } from "../../core/history/profile";
import type { FullResult } from "../../features/assignments/model/result";
import { CALL_LASTS } from "../../features/classes/model/limits";
import { shortNames } from "../../features/classes/model/people";
import type { Call } from "../../features/classes/model/requests";
import { KEPT_SEAT, type Delivery } from "../../features/rooms/model/ledger";
import type { Job, Row } from "./context";
import { parsed } from "./database/tables";
import { pupilsOf } from "./people";
import { keptResultFrom, putResult } from "./results";
import { derived } from "./secrets";

/* A teacher calls the class to a lesson or a race. */

export type Summons = Call & { readonly id: string; readonly at: number };

export function callOf(
  { summons }: Row<"classes">,
  now: number,
): Summons | undefined {
  const call = summons === null ? undefined : parsed<Summons>(summons);
  return call && now - call.at < CALL_LASTS ? call : undefined;
}

/** By pupil. Only they are told their seat's key, so a result from that seat is theirs. */
export async function seatsFor(
  job: Job,
  group: string,
  { room }: { readonly room: string },
): Promise<Map<string, { key: string; name: string }>> {
  const pupils = (await pupilsOf(job, group)).filter((it) => !it.is_archived);
  const names = shortNames(pupils.map(({ name }) => name));
  return new Map(
    pupils.map(({ id }, at) => [
      id,
      {
        key: KEPT_SEAT + derived(job.school.secret, ["seat", room, id]),
        name: Array.from(names[at] ?? "")
          .slice(-LONGEST_NAME)
          .join(""),
      },
    ]),
  );
}

/** Puts a room's results into the grid of the class that was called to it. */
export async function fileRace(
  job: Job,
  room: string,
  { results, withdrawn }: Delivery,
): Promise<void> {
  const classes = await job.db
    .selectFrom("classes")
    .select("id")
    .where("room", "=", room)
    .execute();
  for (const { id: group } of classes) {
    const pupils = new Map(
      Array.from(await seatsFor(job, group, { room }), ([pupil, { key }]) => [
        hashOf(key).toString(36),
        pupil,
      ]),
    );
    const idOf = ({ brief, by }: FullResult): string => `${brief.id} ${by}`;
    for (const sent of results) {
      const pupil = pupils.get(sent.by ?? "");
      const result = pupil && keptResultFrom(() => sent);
      if (result)
        await putResult(job, { ...result, filing: { class: group, pupil } });
    }
    await job.db
      .deleteFrom("results")
      .where("class_id", "=", group)
      .where("id", "in", ["", ...withdrawn.map(idOf)])
      .execute();
    job.tell({ kind: "page", class: group });
  }
}
