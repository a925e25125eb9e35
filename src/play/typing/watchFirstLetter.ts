import type { Emulate } from "../../platform/keys/byPlace";
import { keepGuess, keptGuess } from "../../platform/storage/guessed";
import { settings } from "../../platform/storage/settings";
import { ownKeyboard } from "./ownKeyboard";

export const LETTER = /^\p{L}$/u;
export const LATIN = /[a-z]/i;

let watching: AbortController | undefined;

function asksForLatin(): boolean {
  const line = document.querySelector("[data-next]")?.parentElement;
  return LATIN.test(line?.textContent ?? "");
}

/**
 * For a layout in another script. If it was guessed before any letter showed what the computer types, the
 * first one settles that. `emulate` reads a Latin computer's keys until the keyboard has been fetched again.
 */
export function watchFirstLetter(id: string, emulate: Emulate): void {
  const isDue = (): boolean => {
    const [guess, { layout, keys }] = [keptGuess(), settings.get()];
    return (
      guess?.layout === id && !guess.keys && layout === id && keys !== "place"
    );
  };
  if (!isDue()) return;
  function weigh({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (!LETTER.test(key) || ctrlKey || metaKey || altKey) return;
    const isLatin = LATIN.test(key);
    // A computer that has both scripts is switched to Latin for such a text.
    if (isLatin && asksForLatin()) return;
    watching?.abort();
    if (!isDue()) return;
    const shown = ownKeyboard.get();
    if (isLatin && shown) ownKeyboard.set({ ...shown, emulate });
    keepGuess({ keys: isLatin ? "place" : "computer" });
  }
  watching?.abort();
  watching = new AbortController();
  addEventListener("keydown", weigh, {
    capture: true,
    signal: watching.signal,
  });
}
