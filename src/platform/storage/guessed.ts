import * as v from "valibot";
import { DEFAULT_SETTINGS, type Settings } from "../../core/history/settings";
import { readLocal, removeLocal, storedLocal, writeLocal } from "./local";
import { ownName, profileId } from "./profiles";
import { changeSettings, settings } from "./settings";

const GUESSED = "guessed";
/** The keyboard's machine reads it too, by name. */
const UNGUESSED = "unguessed";

/** It has `keys` only once a letter has shown what the computer types. */
export function keptGuess(
  profile: string = profileId(),
): Readonly<Record<string, string>> | undefined {
  return readLocal(ownName(GUESSED, profile), v.record(v.string(), v.string()));
}

/** Settings that a first visit made up for someone. They join any that it made up before. */
export function keepGuess(guess: Partial<Settings>): void {
  dropPutOffGuess();
  writeLocal(ownName(GUESSED), { ...keptGuess(), ...guess });
  changeSettings(guess);
}

/** For a first visit that had no use for its guess. A later one makes it. */
export function putOffGuess(): void {
  writeLocal(ownName(UNGUESSED), true);
}

export function dropPutOffGuess(): void {
  removeLocal(ownName(UNGUESSED));
}

export function isGuessPutOff(): boolean {
  return storedLocal(ownName(UNGUESSED)) !== null;
}

/** Whoever chooses a layout has made it their own, even if it is the one that was guessed. */
export function forgetGuess(): void {
  removeLocal(ownName(GUESSED));
  dropPutOffGuess();
}

export function hasNoSettings(): boolean {
  return storedLocal(ownName("settings")) === null;
}

export function isLayoutGuessed(): boolean {
  return hasNoSettings() || keptGuess()?.layout === settings.get().layout;
}

/** Or never thought about, as English on the US layout is. */
export function isLanguageGuessed(): boolean {
  const { layout, language } = settings.get();
  return (
    keptGuess()?.language === language ||
    (language === "" && layout === DEFAULT_SETTINGS.layout)
  );
}

/** A guess that still stands is nobody's choice, so what they bring from elsewhere wins over it. */
export function withoutGuess(own: Settings, profile: string): Settings {
  const guess = keptGuess(profile);
  const names = Object.keys(guess ?? {}) as (keyof Settings)[];
  if (names.some((name) => own[name] !== guess?.[name])) return own;
  const usual = names.map((name) => [name, DEFAULT_SETTINGS[name]] as const);
  return { ...own, ...Object.fromEntries(usual) };
}
