import {
  DEFAULT_SETTINGS,
  settingsFormat,
  type Settings,
} from "../../engine/history/settings";
import { createStore, type Store } from "../store";
import { readLocal, writeLocal } from "./local";
import { ownName } from "./profiles";

export const settings: Store<Settings> = createStore(DEFAULT_SETTINGS);

export function loadSettings(): void {
  settings.set(
    readLocal(ownName("settings"), settingsFormat) ?? settings.get(),
  );
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  writeLocal(ownName("settings"), settings.get());
}
