import { mergeNotes, type Note } from "../../../core/history/notes";
import { FORMAT_VERSION } from "../../../core/history/version";
import { isSame } from "../../../core/records/order";

/*
 * Each setting, and the last place, travels as a note of its own. So two devices that change
 * different settings keep both changes.
 */

export type Preferences = Readonly<Record<string, unknown>>;
/** By name, each as it was last seen on this device. */
export type Noted = Readonly<Record<string, Note>>;

/** A note for each that has been changed here since. `usual` is what needs none until then. */
export function changedNotes(
  now: Preferences,
  usual: Preferences,
  noted: Noted,
  profile: string,
): Note[] {
  return Object.entries(now)
    .filter(([id, value]) => !isSame(value, noted[id]?.value ?? usual[id]))
    .map(([id, value]) => ({
      version: FORMAT_VERSION,
      id,
      profile,
      revision: (noted[id]?.revision ?? 0) + 1,
      value,
    }));
}

/** Those that outrank what is here. */
export function laterNotes(arriving: readonly Note[], noted: Noted): Note[] {
  return arriving.filter((note) => {
    const own = noted[note.id];
    return own === undefined || !isSame(mergeNotes(own, note), own);
  });
}

const SETTING = "settings/";

export interface SmallRecords {
  readonly settings?: object;
  readonly lastPlace?: unknown;
}

export function toPreferences({
  settings = {},
  lastPlace,
}: SmallRecords): Preferences {
  return {
    ...Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [SETTING + name, value]),
    ),
    ...(lastPlace !== undefined && { "last-place": lastPlace }),
  };
}

/** Only the settings that have a note are in it. */
export function fromPreferences(
  notes: readonly Note[],
): Required<SmallRecords> {
  const chosen = notes
    .filter(({ id }) => id.startsWith(SETTING))
    .map(({ id, value }) => [id.slice(SETTING.length), value] as const);
  return {
    settings: { ...Object.fromEntries(chosen), version: FORMAT_VERSION },
    lastPlace: notes.find(({ id }) => id === "last-place")?.value,
  };
}
