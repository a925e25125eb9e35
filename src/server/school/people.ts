import { randomInt } from "node:crypto";
import { CARD_CODE_LENGTH } from "../../features/classes/model/codes";
import { PICTURES, type Role } from "../../features/classes/model/people";
import type { RosterPupil } from "../../features/gradebook/model/schoolClass";
import { refuse, type Job, type Row } from "./context";
import { parsed } from "./database/tables";
import { derived, digest, freshSecret, ID_LENGTH } from "./secrets";
import { personId } from "./visitors";

export type Details = Omit<RosterPupil, "id" | "name">;

export function named(
  name: string,
): Pick<Row<"people">, "name" | "plain_name"> {
  return {
    name,
    plain_name: name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase(),
  };
}

export function newPerson(
  job: Job,
  role: Role,
  name: string,
  id: string = personId(job, freshSecret(ID_LENGTH)),
): Row<"people"> {
  return {
    id,
    role,
    ...named(name),
    class_id: null,
    position: 0,
    group_name: "",
    details: JSON.stringify({ aliases: [] } satisfies Details),
    is_archived: 0,
    card_seed: null,
    card_hash: null,
    picture: 0,
    wrong_pictures: 0,
    seq: 0,
    size: 0,
    rounds: 0,
    place: null,
  };
}

/** A card can be printed again, so it is made afresh from its seed and never stored. */
export function cardOf({ school }: Job, seed: string): string {
  return derived(school.secret, ["card", seed]);
}

export function cardHash(card: string): string {
  return digest(card.slice(0, CARD_CODE_LENGTH));
}

/** The picture is printed on the card, so they are replaced together. */
export function freshCard(
  job: Job,
): Pick<
  Row<"people">,
  "card_seed" | "card_hash" | "picture" | "wrong_pictures"
> {
  const seed = freshSecret();
  return {
    card_seed: seed,
    card_hash: cardHash(cardOf(job, seed)),
    picture: randomInt(PICTURES.length),
    wrong_pictures: 0,
  };
}

export function onRoster({ id, name, details }: Row<"people">): RosterPupil {
  return { id, name, ...parsed<Details>(details) };
}

export function pupilsOf({ db }: Job, group: string): Promise<Row<"people">[]> {
  return db
    .selectFrom("people")
    .selectAll()
    .where("class_id", "=", group)
    .orderBy("position")
    .orderBy("id")
    .execute();
}

/** On PostgreSQL, other writers of this person then wait for the commit. */
export async function holdPerson(
  { db }: Job,
  id: string,
): Promise<Row<"people">> {
  const person = await db
    .updateTable("people")
    .set((row) => ({ seq: row.ref("seq") }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  return person ?? refuse("gone");
}

export async function holdClass(
  { db }: Job,
  id: string,
): Promise<Row<"classes">> {
  const group = await db
    .updateTable("classes")
    .set((row) => ({ size: row.ref("size") }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  return group ?? refuse("gone");
}

export async function classNamed(
  { db }: Job,
  id: string,
): Promise<Row<"classes">> {
  const group = await db
    .selectFrom("classes")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  return group ?? refuse("gone");
}

/** Their browsers may still send what they hold. */
export async function signOutEverywhere(job: Job, id: string): Promise<void> {
  await job.db
    .updateTable("devices")
    .set({ token_hash: null })
    .where("person_id", "=", id)
    .execute();
  await job.db.deleteFrom("invitations").where("person_id", "=", id).execute();
  job.tell({ kind: "standing", person: id });
}
