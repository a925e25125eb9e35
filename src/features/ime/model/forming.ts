import { formedBy, hangul } from "../../../core/schemes/hangul";
import { asItIs } from "../../../core/schemes/scheme";
import { cursorOf, type Writing } from "./writing";

/** Whether a character is a stage on the way to the Korean syllable that is wanted, as ㅎ and 한 are in 하나. */
export function isForming(state: Writing, character: string): boolean {
  const ahead = state.text.slice(cursorOf(state), cursorOf(state) + 2);
  if (!hangul.native.test(character) || ahead.startsWith(character))
    return false;
  const keys = Array.from(ahead, (syllable) => {
    const [shown = ""] = hangul.spellings(asItIs(syllable), {});
    return shown;
  }).join("");
  return Array.from(keys).some(
    (_, index) => formedBy(keys.slice(0, index + 1))[0] === character,
  );
}
