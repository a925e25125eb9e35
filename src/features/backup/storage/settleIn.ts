import { noteFormat, type Note } from "../../../core/history/notes";
import { read } from "../../../core/history/read";
import { mergeSettings } from "../../../core/history/mergeSettings";
import { settingsFormat } from "../../../core/history/settings";
import { FORMAT_VERSION, THIS_BROWSER } from "../../../core/history/version";
import { isSame } from "../../../core/records/order";
import type { Resident } from "../../../core/records/owners";
import type { Belongings } from "../model/parcel";
import { NAME_OF, ownName } from "../../../platform/storage/profiles";
import type { ImportLog } from "./importLog";
import { withoutGuess } from "../../../platform/storage/guessed";

async function changeNote(
  log: ImportLog,
  id: string,
  change: (value: unknown) => unknown,
): Promise<void> {
  const notes = log.transaction.objectStore("notes");
  const before = read(noteFormat, await notes.get([THIS_BROWSER, id]));
  const value = change(before?.value ?? undefined);
  if (value === undefined || isSame(value, before?.value)) return;
  const revision = (before?.revision ?? 0) + 1;
  const after: Note = {
    version: FORMAT_VERSION,
    id,
    profile: THIS_BROWSER,
    revision,
    value,
  };
  await notes.put(after, [THIS_BROWSER, id]);
  await log.note(THIS_BROWSER, [{ shelf: "notes", key: [id], before, after }]);
}

export function writeName(
  log: ImportLog,
  id: string,
  name: string,
): Promise<void> {
  return changeNote(log, NAME_OF + id, () => ({
    version: FORMAT_VERSION,
    name,
  }));
}

/** Choices already made on this computer stand. `ids` are those of the person's that nobody here has. */
export async function settleIn(
  log: ImportLog,
  owner: Resident,
  { settings, lastPlace }: Belongings,
  ids: readonly string[],
): Promise<void> {
  if (ids.length > 0)
    await changeNote(log, ownName("identity", owner.id), () =>
      owner.isEmpty ? [...ids, ...owner.ids] : [...owner.ids, ...ids],
    );
  await changeNote(log, ownName("settings", owner.id), (stored) => {
    const own = read(settingsFormat, stored);
    // Whoever has practised on a guess has made it their own.
    const chosen = own && owner.isEmpty ? withoutGuess(own, owner.id) : own;
    const merged = settings && mergeSettings(chosen, settings);
    // Those of an earlier release lack the newer settings, and filling them in is no change.
    return isSame(merged, own) ? undefined : merged;
  });
  await changeNote(log, ownName("last-place", owner.id), (own) =>
    owner.isEmpty ? (lastPlace ?? own) : (own ?? lastPlace),
  );
}
