import { featureRules } from "../../core/catalog";
import { tidyName, type Profile } from "../../core/history/profile";
import { FORMAT_VERSION } from "../../core/history/version";
import { freshId } from "../chance";
import { allOf, withDatabase } from "./database";
import { removeLocal, storedLocal } from "./local";
import { queueNote, writeNote } from "./notes";
import { unwrittenOf, writeQueued } from "./outbox";
import {
  isKnownProfile,
  LAST_USED,
  loadProfiles,
  NAME_OF,
  ownName,
  profileId,
} from "./profiles";
import { STORES, type Transaction } from "./schema";
import { forgetUnwritten } from "./waiting";

const OWN_NOTES = [
  "settings",
  "last-place",
  "identity",
  "pin",
  "form",
] as const;
const OWN_LOCAL_RECORDS = [
  "reminded",
  "imposed",
  "guessed",
  "unguessed",
  "declined-layout",
  "hosted",
  "seated",
  "pin-tries",
  "last-class",
] as const;

export function nameProfile({ id, name }: Profile): void {
  queueNote(NAME_OF + id, { version: FORMAT_VERSION, name: tidyName(name) });
  writeNote(LAST_USED, profileId());
  loadProfiles();
}

export function addProfile(name: string): string {
  const id = freshId();
  nameProfile({ id, name });
  return id;
}

/** Every record that a profile has in the database. */
export async function wipeRecords(
  transaction: Transaction,
  id: string,
): Promise<void> {
  await Promise.all(
    STORES.map((name) => transaction.objectStore(name).delete(allOf(id))),
  );
}

/**
 * Gives whether its id is at once another's: an emptied browser opens a new first profile.
 * For the open profile, ask the `person` actor, which closes its screen first.
 */
export async function deleteProfile(id: string): Promise<boolean> {
  await unwrittenOf();
  const isDeleted = await withDatabase(async (database) => {
    const transaction: Transaction = database.transaction(STORES, "readwrite");
    await Promise.all([transaction.done, wipeRecords(transaction, id)]);
    return true;
  });
  if (!isDeleted) return false;
  forgetUnwritten(id);
  return removeNotes(id);
}

/** Deletes a profile whose records were wiped in a transaction of the caller's own. */
export async function deleteWipedProfile(id: string): Promise<void> {
  await unwrittenOf();
  await removeNotes(id);
}

async function removeNotes(id: string): Promise<boolean> {
  for (const name of featureRules()
    .flatMap(({ localRecords = [] }) => localRecords)
    .concat(OWN_LOCAL_RECORDS))
    removeLocal(ownName(name, id));
  for (const name of [
    ...OWN_NOTES.map((note) => ownName(note, id)),
    NAME_OF + id,
  ])
    if (storedLocal(name) !== null) queueNote(name, null);
  writeQueued();
  await unwrittenOf();
  loadProfiles();
  return isKnownProfile(id);
}
