import { PUPILS_A_CLASS } from "../../../features/classes/model/limits";
import { renamed } from "../../../features/gradebook/model/classes";
import type { Terms } from "../../../features/assignments/model/shares";
import type { Updateable } from "kysely";
import { refuse, type Context, type Handlers } from "../context";
import { parsed, type Tables } from "../database/tables";
import { handIn } from "../handIn";
import {
  freshCard,
  holdClass,
  holdPerson,
  named,
  onRoster,
  pupilsOf,
  signOutEverywhere,
  type Details,
} from "../people";
import { addTopic } from "../results";
import { archivePupil } from "../roster";

async function change(
  context: Context,
  id: string,
  changes: Updateable<Tables["people"]>,
): Promise<undefined> {
  const { class_id } = await holdPerson(context, id);
  await context.db
    .updateTable("people")
    .set(changes)
    .where("id", "=", id)
    .execute();
  context.tell({ kind: "standing", person: id });
  context.tell({ kind: "page", class: class_id ?? "" });
}

/** Their results go with them, each with its column. */
async function moveResults(
  context: Context,
  pupil: string,
  to: string,
): Promise<void> {
  const { db } = context;
  const topics = await db
    .selectFrom("results")
    .innerJoin("topics", (join) =>
      join
        .onRef("topics.class_id", "=", "results.class_id")
        .onRef("topics.id", "=", "topic_id"),
    )
    .select(["topics.id", "added_at", "versions"])
    .distinct()
    .where("person_id", "=", pupil)
    .execute();
  for (const { id, added_at, versions } of topics)
    await addTopic(
      context,
      { class_id: to, id, added_at },
      parsed<Terms[]>(versions),
    );
  // The same link may have been added to both classes.
  await db
    .deleteFrom("results")
    .where("class_id", "=", to)
    .where(
      "id",
      "in",
      db.selectFrom("results").select("id").where("person_id", "=", pupil),
    )
    .execute();
  await db
    .updateTable("results")
    .set({ class_id: to })
    .where("person_id", "=", pupil)
    .execute();
}

export const pupils: Handlers<
  "changePupil" | "movePupil" | "replaceCard" | "freeName"
> = {
  async changePupil({ pupil: id, group, isArchived, ...asked }, context) {
    const before = onRoster(await holdPerson(context, id));
    const { name, aliases, email } = renamed(before, asked.name ?? before.name);
    const own = asked.targets ?? before.targets;
    const targets = (own?.wpm ?? own?.accuracy) === undefined ? undefined : own;
    await change(context, id, {
      ...named(name),
      group_name: group,
      details: JSON.stringify({ aliases, email, targets } satisfies Details),
      ...(isArchived === false && { is_archived: 0 }),
    });
    if (isArchived) await archivePupil(context, id);
  },

  async movePupil({ pupil: id, class: to }, context) {
    await holdClass(context, to);
    const pupil = await holdPerson(context, id);
    if (pupil.class_id === to) return;
    const there = await pupilsOf(context, to);
    if (there.length >= PUPILS_A_CLASS) refuse("class-full");
    await moveResults(context, id, to);
    const moved = {
      class_id: to,
      position: (there.at(-1)?.position ?? 0) + 1,
      group_name: "",
      is_archived: 0,
    } as const;
    await change(context, id, moved);
    const sets = await context.db
      .selectFrom("sets")
      .select("work")
      .distinct()
      .where("class_id", "=", to)
      .execute();
    for (const { work } of sets)
      await handIn(context, { ...pupil, ...moved }, work);
    context.tell({ kind: "page", class: to });
  },

  async replaceCard({ pupil }, context) {
    await change(context, pupil, freshCard(context));
    // Whoever found the old card may not send as this pupil either.
    await signOutEverywhere(context, pupil);
    await context.db
      .deleteFrom("devices")
      .where("person_id", "=", pupil)
      .execute();
  },

  freeName: ({ pupil }, context) =>
    change(context, pupil, { wrong_pictures: 0 }),
};
