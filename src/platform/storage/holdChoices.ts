import { held, loadSettings, settings } from "./settings";

/** A change to one of these begins a screen afresh, or reads its keys another way. */
const UNSETTLING = ["interface", "layout", "language", "keys"] as const;

/**
 * Once someone has typed on a screen, a language or a layout that is chosen in another tab,
 * on another device or by their class waits. Gives what lets it in, for when the screen closes.
 */
export function holdChoices(): () => void {
  const listening = new AbortController();
  function hold(): void {
    listening.abort();
    for (const name of UNSETTLING) held.set(name, settings.get()[name]);
  }
  for (const type of ["keydown", "beforeinput"])
    addEventListener(type, hold, { capture: true, signal: listening.signal });
  return (): void => {
    listening.abort();
    if (held.size === 0) return;
    held.clear();
    loadSettings();
  };
}
