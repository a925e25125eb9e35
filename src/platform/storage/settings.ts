import {
  DEFAULT_SETTINGS,
  settingsFormat,
  type Settings,
} from "../../core/history/settings";
import { createAtom, type Atom } from "@xstate/store";
import { readLocal, storedLocal } from "./local";
import { writeNote } from "./notes";
import { ownName } from "./profiles";

export const settings: Atom<Settings> = createAtom(DEFAULT_SETTINGS);

/** What a class has chosen for its pupil. It lies over their own settings, and leaves them as they are. */
export const IMPOSED = "imposed";

/** What `holdChoices` keeps in force, whatever is stored meanwhile. */
export const held: Map<string, unknown> = new Map();

function show(own: Settings): void {
  settings.set({
    ...own,
    ...(storedLocal(ownName(IMPOSED)) as Partial<Settings>),
    ...Object.fromEntries(held),
  });
}

/** Stored ones that cannot be read give way to `fallback`. */
export function loadSettings(fallback: Settings = settings.get()): void {
  show(
    readLocal(ownName("settings"), settingsFormat) ??
      (storedLocal(ownName("settings")) === null ? DEFAULT_SETTINGS : fallback),
  );
}

export function changeSettings(change: Partial<Settings>): void {
  // Another tab may have changed one of which this has yet to hear.
  const stored = readLocal(ownName("settings"), settingsFormat);
  const isImposed = storedLocal(ownName(IMPOSED)) !== null;
  const own = {
    ...(stored ?? (isImposed ? DEFAULT_SETTINGS : settings.get())),
    ...change,
  };
  for (const name in change) held.delete(name);
  show(own);
  writeNote(ownName("settings"), own);
}
