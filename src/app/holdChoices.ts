import { MOVING, pathOf } from "../platform/address";
import { held, loadSettings, settings } from "../platform/storage/settings";
import { awaitKeyboard } from "../play/typing/awaitKeyboard";
import { choosesKeyboard } from "./Routes";

/** A change to one of these begins a screen afresh, or reads its keys another way. */
const UNSETTLING = ["interface", "layout", "language", "keys"] as const;

/**
 * Once someone has typed on a screen, a language or a layout that is chosen in another tab,
 * on another device or by their class waits. Gives what lets it in, for when the screen closes.
 */
export function holdChoices(): () => void {
  const [{ hash }, listening] = [location, new AbortController()];
  function hold(): void {
    if (held.size > 0 || choosesKeyboard(pathOf(hash))) return;
    for (const name of UNSETTLING) held.set(name, settings.get()[name]);
  }
  function release(): void {
    listening.abort();
    if (held.size === 0) return;
    held.clear();
    awaitKeyboard(() => loadSettings());
  }
  const options = { capture: true, signal: listening.signal };
  for (const type of ["keydown", "beforeinput"])
    addEventListener(type, hold, options);
  addEventListener(MOVING, () => location.hash !== hash && release(), options);
  return release;
}
