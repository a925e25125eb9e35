import { tidyName, type Profile } from "../../engine/history/profile";
import { FORMAT_VERSION } from "../../engine/history/version";
import { freshId } from "../chance";
import { allOf, withDatabase } from "./database";
import { STORES } from "./schema";
import { removeLocal, writeLocal } from "./local";
import { refusedSaves } from "./outbox";
import {
  LAST_USED,
  loadProfiles,
  NAME_OF,
  ownName,
  profileId,
} from "./profiles";

const OWN_LOCAL_RECORDS = [
  "settings",
  "last-place",
  "reminded",
  "hosted",
  "seated",
] as const;

export function nameProfile({ id, name }: Profile): void {
  writeLocal(NAME_OF + id, { version: FORMAT_VERSION, name: tidyName(name) });
  writeLocal(LAST_USED, profileId());
  loadProfiles();
}

export function addProfile(name: string): void {
  nameProfile({ id: freshId(), name });
}

/** The address is kept, so a pupil who has opened a teacher's link can then pick their name. */
export function switchProfile(id: string): void {
  writeLocal(LAST_USED, id);
  if (/^#\/(profiles|texts\/|progress\/)/.test(location.hash))
    history.replaceState(null, "", "#/");
  location.reload();
}

export async function deleteProfile(id: string): Promise<void> {
  await refusedSaves();
  const isDeleted = await withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    await Promise.all([
      transaction.done,
      ...STORES.map((name) => transaction.objectStore(name).delete(allOf(id))),
    ]);
    return true;
  });
  if (!isDeleted) return;
  for (const name of OWN_LOCAL_RECORDS) removeLocal(ownName(name, id));
  removeLocal(NAME_OF + id);
  if (id === profileId()) location.reload();
  else loadProfiles();
}
