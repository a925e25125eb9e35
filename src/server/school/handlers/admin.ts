import { grouped } from "../../../core/grouped";
import { refuse, type Context, type Handlers, type Row } from "../context";
import { parsed } from "../database/tables";
import { exportOf, resultsBy } from "../exports";
import { invite } from "../invitations";
import { classesOf, staffMember, staffOf } from "../listings";
import {
  classNamed,
  holdClass,
  holdPerson,
  named,
  onRoster,
  pupilsOf,
} from "../people";
import { sql } from "kysely";

const MOST_FOUND = 50;

async function personNamed(
  { db }: Context,
  id: string,
): Promise<Row<"people">> {
  const person = await db
    .selectFrom("people")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  return person ?? refuse("gone");
}

/** All that is theirs goes with their row. */
async function erase(
  context: Context,
  { id, class_id }: Row<"people">,
): Promise<void> {
  const { db, tell } = context;
  await db.insertInto("erased").values({ id }).execute();
  await db
    .deleteFrom("sets")
    .where("class_id", "=", class_id ?? "")
    .where("audience", "=", JSON.stringify({ kind: "pupil", pupil: id }))
    .execute();
  await db.deleteFrom("people").where("id", "=", id).execute();
  tell({ kind: "standing", person: id });
}

export const admin: Handlers<
  | "school"
  | "invite"
  | "inviteAgain"
  | "handClass"
  | "exportPerson"
  | "exportClass"
  | "erasePerson"
  | "eraseClass"
> = {
  async school({ search }, context) {
    const { db } = context;
    const teachers = grouped(
      await db.selectFrom("teachers").selectAll().execute(),
      ({ class_id }) => class_id,
    );
    const pattern = `%${named(search).plain_name.replace(/[!%_]/g, "!$&")}%`;
    const found = await db
      .selectFrom("people")
      .leftJoin("classes", "classes.id", "class_id")
      .select(["people.id", "people.name", "classes.name as className"])
      .where("role", "in", ["pupil", "learner"])
      .where(sql<boolean>`plain_name like ${pattern} escape '!'`)
      .orderBy("plain_name")
      .limit(MOST_FOUND)
      .execute();
    return {
      staff: await staffOf(context),
      classes: (await classesOf(context)).map((group) => ({
        ...group,
        teachers: (teachers.get(group.id) ?? []).map((it) => it.person_id),
      })),
      found: found.map((one) => ({
        ...one,
        className: one.className ?? undefined,
      })),
    };
  },

  invite: async ({ role }, context) => ({
    secret: await invite(context, { role }),
    address: context.classAddress,
  }),

  async inviteAgain({ person }, context) {
    const { role } = await personNamed(context, person);
    if (role === "pupil") refuse("forbidden");
    return {
      secret: await invite(context, { role, person }),
      address: context.classAddress,
    };
  },

  async handClass({ class: id, teacher }, context) {
    const { db, tell } = context;
    await holdClass(context, id);
    await staffMember(context, teacher);
    const before = await db
      .deleteFrom("teachers")
      .where("class_id", "=", id)
      .returning("person_id")
      .execute();
    await db
      .insertInto("teachers")
      .values({ class_id: id, person_id: teacher })
      .execute();
    for (const { person_id } of before)
      tell({ kind: "standing", person: person_id });
  },

  exportPerson: async ({ person }, context) =>
    exportOf(context, await personNamed(context, person)),

  /** A class's typing can outgrow one answer, so the page asks for each pupil's by itself. */
  async exportClass({ class: id }, context) {
    const { name, settings } = await classNamed(context, id);
    const sets = await context.db
      .selectFrom("sets")
      .select(["assignment", "audience", "from_day"])
      .where("class_id", "=", id)
      .execute();
    return {
      name,
      settings: parsed(settings),
      pupils: (await pupilsOf(context, id)).map(onRoster),
      work: sets.map(({ assignment, audience, from_day }) => ({
        assignment: parsed(assignment),
        audience: parsed(audience),
        from: from_day,
      })),
      results: await resultsBy(context.db, "class_id", id),
    };
  },

  async erasePerson({ person: id }, context) {
    const { db, me, tell } = context;
    // So a school always has an administrator.
    if (id === me.id) refuse("forbidden");
    const person = await holdPerson(context, id);
    // A class that only they taught goes to whoever removes them.
    const alone = await db
      .selectFrom("teachers")
      .select("class_id")
      .where(
        "class_id",
        "in",
        db
          .selectFrom("teachers")
          .select("class_id")
          .where("person_id", "=", id),
      )
      .groupBy("class_id")
      .having(({ fn }) => fn.countAll(), "=", 1)
      .execute();
    for (const { class_id } of alone)
      await db
        .insertInto("teachers")
        .values({ class_id, person_id: me.id })
        .execute();
    await erase(context, person);
    tell({ kind: "page", class: person.class_id ?? "" });
  },

  async eraseClass({ class: id }, context) {
    await holdClass(context, id);
    for (const pupil of await pupilsOf(context, id))
      await erase(context, pupil);
    await context.db.insertInto("erased").values({ id }).execute();
    await context.db.deleteFrom("classes").where("id", "=", id).execute();
    context.tell({ kind: "page", class: id });
  },
};
