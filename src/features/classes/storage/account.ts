import * as v from "valibot";
import { personOf, schoolProfileOf } from "../../../core/history/schoolProfile";
import { isSame } from "../../../core/records/order";
import { freshId } from "../../../platform/chance";
import { readLocal, writeLocal } from "../../../platform/storage/local";
import { setUnlocked } from "../../../platform/storage/lock";
import { writeNote } from "../../../platform/storage/notes";
import {
  AT_SCHOOL,
  loadProfiles,
  profileId,
  SIGNED_IN,
} from "../../../platform/storage/profiles";
import { settings } from "../../../platform/storage/settings";
import type { SignedIn } from "../model/answers";
import { ROLES } from "../model/people";

/* Who is signed in, as the page knows it. It holds no secret: the cookies do. */

const accountFormat = v.object({
  /** Their profile. */
  id: v.string(),
  name: v.string(),
  role: v.picklist(ROLES),
  isOwn: v.boolean(),
  /** Tells this sign-in from their next. */
  visit: v.string(),
  /** The profile that was open before, until they have said whether its work is theirs. */
  cameFrom: v.optional(v.string()),
  /** The language of the page on which they signed in. It serves until they have chosen one. */
  interface: v.optional(v.string()),
});
export type Account = v.InferOutput<typeof accountFormat>;

const USED_AT = "used-at";
const VOUCHED = "keystride:visit";

export function account(): Account | undefined {
  return readLocal(SIGNED_IN, accountFormat);
}

function write(next: Account | null): void {
  if (isSame(next, account() ?? null)) return;
  writeNote(SIGNED_IN, next);
  loadProfiles();
}

export function usedAt(): number {
  return readLocal(USED_AT, v.number()) ?? 0;
}

export function noteUse(at: number): void {
  writeLocal(USED_AT, at);
}

let vouchedHere: string | undefined;

/** This tab has been open since the sign-in, or since the server said that it stands. */
export function isVouchedFor(visit: string): boolean {
  try {
    return visit === (vouchedHere ?? sessionStorage.getItem(VOUCHED));
  } catch {
    return false;
  }
}

export function vouchFor(visit: string): void {
  vouchedHere = visit;
  try {
    sessionStorage.setItem(VOUCHED, visit);
  } catch {
    // Then a reload asks the server.
  }
}

/** Every tab then closes its screen, and opens as this person. */
export function beginVisit({ id: person, name, role, isOwn }: SignedIn): void {
  const [id, visit] = [schoolProfileOf(person), freshId()];
  const cameFrom = personOf(profileId()) ? undefined : profileId();
  noteUse(Date.now());
  vouchFor(visit);
  setUnlocked(false);
  writeNote(AT_SCHOOL + id, true);
  write({
    id,
    name,
    role,
    isOwn,
    visit,
    cameFrom,
    interface: cameFrom && settings.get().interface,
  });
}

/** These two do nothing once that visit is over, since by then another may have begun. */
export function changeAccount(
  visit: string,
  change: Partial<Pick<Account, "name" | "isOwn" | "cameFrom">>,
): void {
  const own = account();
  if (own?.visit === visit) write({ ...own, ...change });
}

export function endVisit(visit: string): void {
  if (account()?.visit === visit) write(null);
}

/** A race's ticket, or a word in play. */
export function forgetInThisTab(profile: string): void {
  try {
    for (const name of Object.keys(sessionStorage))
      if (name.endsWith(`@${profile}`)) sessionStorage.removeItem(name);
  } catch {
    // Then it holds none.
  }
}
