import { lastPlaceFormat } from "../../../core/history/lastPlace";
import type { Note } from "../../../core/history/notes";
import { read } from "../../../core/history/read";
import {
  DEFAULT_SETTINGS,
  settingsFormat,
} from "../../../core/history/settings";
import { readLocal } from "../../../platform/storage/local";
import { writeNote } from "../../../platform/storage/notes";
import { ownName, profileId } from "../../../platform/storage/profiles";
import type { Transaction } from "../../../platform/storage/schema";
import { loadSettings } from "../../../platform/storage/settings";
import { markUnsent } from "../../../platform/storage/unsent";
import {
  changedNotes,
  fromPreferences,
  laterNotes,
  toPreferences,
} from "../model/preferences";
import { entry, setEntry } from "./ledger";

const USUAL = toPreferences({ settings: DEFAULT_SETTINGS });

async function keepNotes(
  transaction: Transaction,
  profile: string,
  notes: readonly Note[],
): Promise<void> {
  if (notes.length === 0) return;
  await setEntry(transaction, profile, "preferences", {
    ...(await entry(transaction, profile, "preferences")),
    ...Object.fromEntries(notes.map((note) => [note.id, note])),
  });
}

/** Marks each setting that has been changed on this device since it was last looked at. */
export async function notePreferences(
  transaction: Transaction,
  profile: string,
): Promise<void> {
  const noted = (await entry(transaction, profile, "preferences")) ?? {};
  const now = toPreferences({
    settings: readLocal(ownName("settings", profile), settingsFormat),
    lastPlace: readLocal(ownName("last-place", profile), lastPlaceFormat),
  });
  const notes = changedNotes(now, USUAL, noted, profile);
  await keepNotes(transaction, profile, notes);
  await markUnsent(
    transaction,
    profile,
    notes.map(({ id }) => ["notes", id]),
  );
}

/** Takes up those from other devices that outrank this one's. */
export async function takePreferences(
  transaction: Transaction,
  profile: string,
  arriving: readonly Note[],
): Promise<void> {
  if (arriving.length === 0) return;
  await notePreferences(transaction, profile);
  const noted = (await entry(transaction, profile, "preferences")) ?? {};
  const later = laterNotes(arriving, noted);
  if (later.length === 0) return;
  await keepNotes(transaction, profile, later);
  const { settings, lastPlace } = fromPreferences(later);
  const name = ownName("settings", profile);
  writeNote(
    name,
    read(settingsFormat, { ...readLocal(name, settingsFormat), ...settings }),
  );
  if (read(lastPlaceFormat, lastPlace))
    writeNote(ownName("last-place", profile), lastPlace);
  if (profile === profileId()) loadSettings();
}
