import * as v from "valibot";
import { DEFAULT_SETTINGS, type Settings } from "../../core/history/settings";
import { readLocal, writeLocal } from "./local";
import { ownName } from "./profiles";
import { changeSettings } from "./settings";

const GUESSED = "guessed";

/** Settings that a first visit made up for someone. */
export function keepGuess(guess: Partial<Settings>): void {
  changeSettings(guess);
  writeLocal(ownName(GUESSED), guess);
}

/** A guess that still stands is nobody's choice, so what they bring from elsewhere wins over it. */
export function withoutGuess(own: Settings, profile: string): Settings {
  const guess = readLocal(
    ownName(GUESSED, profile),
    v.record(v.string(), v.string()),
  );
  const names = Object.keys(guess ?? {}) as (keyof Settings)[];
  if (names.some((name) => own[name] !== guess?.[name])) return own;
  const usual = names.map((name) => [name, DEFAULT_SETTINGS[name]] as const);
  return { ...own, ...Object.fromEntries(usual) };
}
