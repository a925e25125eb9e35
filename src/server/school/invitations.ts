import { INVITATION_LASTS } from "../../features/classes/model/limits";
import type { Role } from "../../features/classes/model/people";
import type { Job } from "./context";
import { flag } from "./database/tables";
import { digest, freshSecret } from "./secrets";

interface Invitation {
  readonly role: Role;
  readonly person?: string;
  readonly isFirst?: boolean;
  readonly lasts?: number;
}

/** Gives its secret, which is not stored. A person has one at a time. */
export async function invite(
  { db, now }: Job,
  { role, person, isFirst = false, lasts = INVITATION_LASTS }: Invitation,
): Promise<string> {
  const secret = freshSecret();
  await db
    .deleteFrom("invitations")
    .where((row) =>
      row("expires_at", "<=", now).or("person_id", "=", person ?? ""),
    )
    .execute();
  await db
    .insertInto("invitations")
    .values({
      hash: digest(secret),
      role,
      person_id: person ?? null,
      is_first: flag(isFirst),
      expires_at: now + lasts,
    })
    .execute();
  return secret;
}

/** Undefined once the school has an administrator. */
export async function firstInvitation(job: Job): Promise<string | undefined> {
  const admin = await job.db
    .selectFrom("people")
    .select("id")
    .where("role", "=", "admin")
    .executeTakeFirst();
  return admin ? undefined : invite(job, { role: "admin", isFirst: true });
}
