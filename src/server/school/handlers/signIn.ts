import { Refusal } from "../../../core/refusal";
import type { SignedIn } from "../../../features/classes/model/answers";
import { plainCode } from "../../../features/classes/model/codes";
import { WRONG_PICTURES } from "../../../features/classes/model/limits";
import { PICTURES, shortNames } from "../../../features/classes/model/people";
import { refuse, type Context, type Handlers, type Row } from "../context";
import { admit } from "../devices";
import { cardHash, cardOf, holdPerson, newPerson, pupilsOf } from "../people";
import { digest } from "../secrets";

interface Knock {
  readonly browser: string;
  readonly secret: string;
}

async function invitationFor(
  { browser, secret }: Knock,
  { db, now, guesses, from }: Context,
): Promise<Row<"invitations">> {
  const found = await db
    .selectFrom("invitations")
    .selectAll()
    .where("hash", "=", digest(plainCode(secret)))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  const hit = found && { found, isStrong: true };
  return guesses.weigh(from, browser, hit, "link-spent");
}

async function openClass(
  { browser, code }: { readonly browser: string; readonly code: string },
  { db, now, guesses, from }: Context,
): Promise<Row<"classes">> {
  const found = await db
    .selectFrom("classes")
    .selectAll()
    .where("code", "=", plainCode(code))
    .where("is_archived", "=", 0)
    .executeTakeFirst();
  const hit = found && { found, taughtFrom: found.taught_from };
  const group = await guesses.weigh(from, browser, hit, "no-such-code");
  return group.door_until > now ? group : refuse("door-shut");
}

async function welcome(
  context: Context,
  person: Row<"people">,
): Promise<SignedIn> {
  await context.db.insertInto("people").values(person).execute();
  return admit(context, person);
}

export const signIn: Handlers<
  | "about"
  | "lookUp"
  | "accept"
  | "showCard"
  | "listNames"
  | "showPicture"
  | "enrol"
> = {
  about: (_, { guesses, school }) =>
    Promise.resolve({ isOpenToAll: guesses.isOpenToAll, epoch: school.epoch }),

  async lookUp(knock, context) {
    const { role, person_id } = await invitationFor(knock, context);
    const known = await context.db
      .selectFrom("people")
      .select("name")
      .where("id", "=", person_id ?? "")
      .executeTakeFirst();
    return { role, name: known?.name };
  },

  async accept(asked, context) {
    const { db } = context;
    const { hash, role, person_id } = await invitationFor(asked, context);
    // Of two who use it at once, only one deletes it.
    const { numDeletedRows } = await db
      .deleteFrom("invitations")
      .where("hash", "=", hash)
      .executeTakeFirst();
    if (Number(numDeletedRows) === 0) refuse("link-spent");
    if (person_id !== null)
      return admit(context, await holdPerson(context, person_id));
    if (role === "admin")
      await db.deleteFrom("invitations").where("is_first", "=", 1).execute();
    const name = asked.name ?? refuse("unreadable");
    return welcome(context, newPerson(context, role, name));
  },

  async showCard({ browser, secret }, context) {
    const card = plainCode(secret);
    const found = await context.db
      .selectFrom("people")
      .innerJoin("classes", "classes.id", "class_id")
      .selectAll("people")
      .select("taught_from")
      .where("card_hash", "=", cardHash(card))
      .where("people.is_archived", "=", 0)
      .where("classes.is_archived", "=", 0)
      .executeTakeFirst();
    const whole = cardOf(context, found?.card_seed ?? "");
    const hit =
      found && whole.startsWith(card)
        ? { found, isStrong: card === whole, taughtFrom: found.taught_from }
        : undefined;
    return admit(
      context,
      await context.guesses.weigh(context.from, browser, hit, "no-such-code"),
    );
  },

  async listNames(asked, context) {
    const { id, name } = await openClass(asked, context);
    const pupils = (await pupilsOf(context, id)).filter(
      ({ is_archived }) => !is_archived,
    );
    const names = shortNames(pupils.map((pupil) => pupil.name));
    return {
      name,
      pupils: pupils.map((pupil, at) => ({
        id: pupil.id,
        name: names[at] ?? "",
      })),
    };
  },

  async showPicture(asked, context) {
    const group = await openClass(asked, context);
    const pupil = await holdPerson(context, asked.pupil);
    if (pupil.class_id !== group.id || pupil.is_archived) refuse("gone");
    if (pupil.wrong_pictures >= WRONG_PICTURES) refuse("name-locked");
    const isRight = PICTURES[pupil.picture] === asked.picture;
    const wrong = isRight ? 0 : pupil.wrong_pictures + 1;
    await context.db
      .updateTable("people")
      .set({ wrong_pictures: wrong })
      .where("id", "=", pupil.id)
      .execute();
    if (isRight) return admit(context, pupil);
    await context.guesses.countWrong(context.from, asked.browser);
    if (wrong < WRONG_PICTURES) return new Refusal("wrong-picture");
    context.tell({ kind: "page", class: group.id });
    return new Refusal("name-locked");
  },

  async enrol({ name }, context) {
    await context.guesses.admitNewcomer(context.from);
    return welcome(context, newPerson(context, "learner", name));
  },
};
