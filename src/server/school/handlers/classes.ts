import type { Updateable } from "kysely";
import { CLASS_CODE_LENGTH } from "../../../features/classes/model/codes";
import {
  CLASSES_A_TEACHER,
  DOOR_OPEN_FOR,
} from "../../../features/classes/model/limits";
import { PICTURES } from "../../../features/classes/model/people";
import { USUAL_SETTINGS } from "../../../features/classes/model/settings";
import type { Summons } from "../calls";
import { refuse, type Context, type Handlers } from "../context";
import { flag, type Tables } from "../database/tables";
import { classesOf, staffMember } from "../listings";
import { cardOf, holdClass, pupilsOf, signOutEverywhere } from "../people";
import { changeRoster } from "../roster";
import { derived, freshSecret, ID_LENGTH } from "../secrets";

async function freshCode(context: Context): Promise<string> {
  const code = freshSecret(CLASS_CODE_LENGTH);
  const taken = await context.db
    .selectFrom("classes")
    .select("id")
    .where("code", "=", code)
    .executeTakeFirst();
  return taken ? freshCode(context) : code;
}

async function change(
  { db, from, tell }: Context,
  id: string,
  changes: Updateable<Tables["classes"]>,
): Promise<undefined> {
  await db
    .updateTable("classes")
    .set({ ...changes, taught_from: from })
    .where("id", "=", id)
    .execute();
  tell({ kind: "timetable", class: id });
}

export const classes: Handlers<
  | "classes"
  | "createClass"
  | "saveRoster"
  | "changeSettings"
  | "moveDoor"
  | "callClass"
  | "archiveClass"
  | "shareClass"
  | "cards"
> = {
  classes: (_, context) => classesOf(context, context.me.id),

  async createClass({ id: given, name, pupils }, context) {
    const { db, me, school, from } = context;
    // Sent twice, it makes one class.
    const id = derived(school.secret, ["class", me.id, given], ID_LENGTH);
    const own = await classesOf(context, me.id);
    if (!own.some((group) => group.id === id)) {
      if (own.length >= CLASSES_A_TEACHER) refuse("too-many-classes");
      await db.deleteFrom("erased").where("id", "=", id).execute();
      const made = await db
        .insertInto("classes")
        .values({
          id,
          name,
          code: await freshCode(context),
          settings: JSON.stringify(USUAL_SETTINGS),
          door_until: 0,
          is_archived: 0,
          taught_from: from,
          size: 0,
        })
        .onConflict((clash) => clash.column("id").doNothing())
        .returning("id")
        .executeTakeFirst();
      // It was theirs once, and has been handed to another.
      if (made === undefined) refuse("forbidden");
      await db
        .insertInto("teachers")
        .values({ class_id: id, person_id: me.id })
        .execute();
    }
    await changeRoster(context, id, pupils, []);
    return { id };
  },

  async saveRoster({ class: id, name, pupils, leavers }, context) {
    await change(context, id, { name });
    await changeRoster(context, id, pupils, leavers);
  },

  changeSettings: ({ class: id, settings }, context) =>
    change(context, id, { settings: JSON.stringify(settings) }),

  moveDoor: ({ class: id, isOpen }, context) =>
    change(context, id, {
      door_until: isOpen ? context.now + DOOR_OPEN_FOR : 0,
    }),

  callClass({ class: id, call }, context) {
    const summons: Summons | null = call && {
      ...call,
      id: freshSecret(ID_LENGTH),
      at: context.now,
    };
    return change(context, id, {
      summons: summons && JSON.stringify(summons),
      ...(call?.kind === "race" && { room: call.room }),
    });
  },

  async archiveClass({ class: id, isArchived }, context) {
    await change(context, id, { is_archived: flag(isArchived), door_until: 0 });
    if (!isArchived) return;
    for (const pupil of await pupilsOf(context, id))
      await signOutEverywhere(context, pupil.id);
  },

  async shareClass({ class: id, teacher, isShared }, context) {
    const { db } = context;
    await holdClass(context, id);
    await staffMember(context, teacher);
    await db
      .deleteFrom("teachers")
      .where("class_id", "=", id)
      .where("person_id", "=", teacher)
      .execute();
    if (isShared)
      await db
        .insertInto("teachers")
        .values({ class_id: id, person_id: teacher })
        .execute();
    const left = await db
      .selectFrom("teachers")
      .select("person_id")
      .where("class_id", "=", id)
      .executeTakeFirst();
    if (left === undefined) refuse("last-teacher");
    context.tell({ kind: "standing", person: teacher });
    context.tell({ kind: "page", class: id });
  },

  async cards({ class: id }, context) {
    return (await pupilsOf(context, id))
      .filter(({ is_archived }) => !is_archived)
      .map((pupil) => ({
        id: pupil.id,
        name: pupil.name,
        secret: cardOf(context, pupil.card_seed ?? ""),
        picture: PICTURES[pupil.picture] ?? PICTURES[0],
      }));
  },
};
