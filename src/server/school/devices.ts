import type { SignedIn } from "../../features/classes/model/answers";
import {
  DEVICES_A_PERSON,
  SENDS_FOR,
  UNUSED_FOR,
} from "../../features/classes/model/limits";
import type { Context, Row } from "./context";
import { flag } from "./database/tables";
import type { Jar } from "./Jar";
import { digest, freshSecret, ID_LENGTH } from "./secrets";

/** Each browser also names those that it grew from, so the order matters. */
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  CrOS: "Chromebook",
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Macintosh: "Mac",
  Linux: "Linux",
};

/** Enough to tell one's devices apart, and no more is kept. */
function labelOf(userAgent: string): string {
  return [BROWSERS, SYSTEMS]
    .flatMap(
      (names) =>
        Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1] ??
        [],
    )
    .join(" · ");
}

export function keepSignIn(jar: Jar, token: string, isOwn: boolean): void {
  jar.keep(token, isOwn ? UNUSED_FOR.own : undefined);
}

/** A browser has one person at a time, so this signs out whoever was there. */
export async function admit(
  { db, jar, now, userAgent, tell }: Context,
  { id, name, role }: Row<"people">,
): Promise<SignedIn> {
  const [token, sender] = [freshSecret(), freshSecret()];
  const last = await db
    .updateTable("devices")
    .set({ token_hash: null })
    .where("token_hash", "=", digest(jar.token() ?? ""))
    .returning(["person_id", "is_own"])
    .executeTakeFirst();
  if (last) tell({ kind: "standing", person: last.person_id });
  // A pupil can always show their card again. Nobody else has one.
  const isOwn = role !== "pupil" || (last?.person_id === id && !!last.is_own);
  await db
    .deleteFrom("devices")
    .where("person_id", "=", id)
    .where((row) =>
      row("sender_hash", "=", digest(jar.token(id) ?? "")).or(
        "id",
        "not in",
        db
          .selectFrom("devices")
          .select("id")
          .where("person_id", "=", id)
          .orderBy("is_own", "desc")
          .orderBy("used_at", "desc")
          .limit(DEVICES_A_PERSON - 1),
      ),
    )
    .execute();
  await db
    .insertInto("devices")
    .values({
      id: freshSecret(ID_LENGTH),
      person_id: id,
      token_hash: digest(token),
      sender_hash: digest(sender),
      label: labelOf(userAgent),
      is_own: flag(isOwn),
      used_at: now,
    })
    .execute();
  keepSignIn(jar, token, isOwn);
  jar.keep(sender, SENDS_FOR, id);
  return { id, name, role, isOwn };
}
