import { SENDS_FOR, UNUSED_FOR } from "../../features/classes/model/limits";
import { refuse, type Job, type Visitor } from "./context";
import type { Jar } from "./Jar";
import { digest } from "./secrets";

type Reading = Pick<Job, "db" | "school" | "now">;

/** A person's id begins with their school's, so a page can be told that this is another database. */
export function personId({ school }: Pick<Job, "school">, own: string): string {
  return school.id + own;
}

export function endOf({
  isOwn,
  usedAt,
}: Pick<Visitor, "isOwn" | "usedAt">): number {
  return usedAt + (isOwn ? UNUSED_FOR.own : UNUSED_FOR.shared);
}

async function holderOf(
  { db }: Reading,
  column: "token_hash" | "sender_hash",
  token: string | undefined,
): Promise<Visitor | undefined> {
  if (token === undefined) return undefined;
  const row = await db
    .selectFrom("devices")
    .innerJoin("people", "people.id", "person_id")
    .select(["people.id", "role", "name", "class_id", "is_own", "used_at"])
    .select("devices.id as device")
    .where(column, "=", digest(token))
    .executeTakeFirst();
  return (
    row && {
      id: row.id,
      role: row.role,
      name: row.name,
      classId: row.class_id,
      device: row.device,
      isOwn: row.is_own === 1,
      usedAt: row.used_at,
      onlySends: column === "sender_hash",
    }
  );
}

/** The person whom a page says that it is, if its cookies bear that out. Otherwise it throws why not. */
export async function visitorOf(
  reading: Reading,
  jar: Jar,
  claimed: string | undefined,
): Promise<Visitor> {
  const { db, school, now } = reading;
  if (claimed === undefined || !/^\w{1,64}$/.test(claimed))
    refuse("signed-out");
  if (!claimed.startsWith(school.id)) refuse("other-school");
  const here = await holderOf(reading, "token_hash", jar.token());
  if (here?.id === claimed && now < endOf(here)) return here;
  const sender = await holderOf(reading, "sender_hash", jar.token(claimed));
  if (sender?.id === claimed && now < sender.usedAt + SENDS_FOR) return sender;
  const erased = await db
    .selectFrom("erased")
    .select("id")
    .where("id", "=", claimed)
    .executeTakeFirst();
  return refuse(erased ? "erased" : "signed-out");
}
