import { noteFormat } from "../../core/history/notes";
import { unusedName } from "../../core/history/profile";
import { isNewer, readAll } from "../../core/history/read";
import { personOf } from "../../core/history/schoolProfile";
import { FORMAT_VERSION, THIS_BROWSER } from "../../core/history/version";
import { isSame } from "../../core/records/order";
import { PERSONAL_SHELVES } from "../../core/records/shelfNames";
import { allOf, withDatabase } from "./database";
import { localNames, removeLocal, storedLocal } from "./local";
import { checkLock } from "./lock";
import { revisionOf, takeNote, writeNote } from "./notes";
import { unwrittenOf } from "./outbox";
import {
  AT_SCHOOL,
  isKnownProfile,
  isWrongPerson,
  lastProfile,
  loadProfiles,
  NAME_OF,
  NAMELESS,
  profileId,
  localProfiles,
} from "./profiles";
import type { Database } from "./schema";
import { loadSettings } from "./settings";

const NOTED =
  /^(profile:|last-profile$|signed-in$|at-school:|(settings|last-place|identity|pin)(@|$))/;

async function ownersIn(database: Database): Promise<Set<string>> {
  const owners = new Set<string>();
  const transaction = database.transaction(PERSONAL_SHELVES);
  for (const shelf of PERSONAL_SHELVES) {
    let cursor = await transaction.objectStore(shelf).openKeyCursor();
    while (cursor !== null) {
      const [owner = ""] = cursor.key;
      owners.add(owner);
      cursor = await cursor.continue(allOf(owner).upper as string[]);
    }
  }
  return owners;
}

/** Whoever has records is listed, though their name was lost. */
function listStrays(owners: ReadonlySet<string>): void {
  const strays = [...owners].filter((id) => !isKnownProfile(id));
  if (strays.length === 0) return;
  const unnamed = localProfiles()
    .filter(({ name }) => name === "")
    .map(({ id }) => id);
  for (const id of [...unnamed, ...strays]) {
    const name = unusedName(
      NAMELESS,
      localProfiles().map((one) => one.name),
    );
    writeNote(NAME_OF + id, { version: FORMAT_VERSION, name });
    loadProfiles();
  }
}

/** Brings localStorage and the database's notes into step. Gives whether a crash had hidden who was here. */
export async function checkNotes(): Promise<boolean> {
  await unwrittenOf(THIS_BROWSER);
  const found = await withDatabase(async (database) => ({
    notes: await database.getAll("notes", allOf(THIS_BROWSER)),
    owners: await ownersIn(database),
  }));
  if (found === undefined) return false;

  const before = lastProfile();
  const notes = new Map(
    readAll(noteFormat, found.notes).values.map((note) => [note.id, note]),
  );
  const lost = [...notes.values()].filter(
    ({ id, revision }) => revision > revisionOf(id),
  );
  const isKept = lost.map(takeNote).every(Boolean);
  for (const name of localNames("").filter((one) => NOTED.test(one))) {
    const value = storedLocal(name);
    if (!isNewer(value) && !isSame(value, notes.get(name)?.value))
      writeNote(name, value);
  }
  // Each pupil's work on an assignment is now found from its rounds.
  localNames("go:").forEach(removeLocal);

  for (const owner of found.owners)
    if (personOf(owner) && storedLocal(AT_SCHOOL + owner) === null)
      writeNote(AT_SCHOOL + owner, true);
  loadProfiles();
  listStrays(found.owners);
  if (lost.length > 0) loadSettings();
  checkLock();
  return isKept && lastProfile() !== before && lastProfile() !== profileId();
}

let checked: Promise<void> | undefined;

/** Once a page. If it opened as the wrong person, their screen is closing by the time this settles. */
export function checkWhoIsHere(): Promise<void> {
  return (checked ??= checkNotes().then((isWrong) =>
    isWrongPerson.set(isWrong),
  ));
}
