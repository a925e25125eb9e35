import { strokeFor, type Layout } from "../layouts/layout";
import { nextCharacter, type TypingState } from "./typing";

/** A cause of errors that practice will not mend. */
export type Trouble = "caps-lock" | "other-layout" | "no-such-key";

const MISSES_BEFORE_BLAMING_THE_LAYOUT = 3;

function isForeignLetter(layout: Layout, character: string): boolean {
  return /\p{L}/u.test(character) && strokeFor(layout, character) === undefined;
}

export function troubleIn(
  state: TypingState,
  layout: Layout,
  capsLock: boolean,
): Trouble | undefined {
  const { attempt, missesInARow } = state;
  if (attempt === null || attempt.isRight) return undefined;

  const { typed, wanted = "" } = attempt;
  const hasCase = typed.toLowerCase() !== typed.toUpperCase();
  // Not every keyboard reports the light, so a run of capitals for small letters counts too.
  const isShouting =
    missesInARow >= 2 && typed !== wanted && typed === wanted.toUpperCase();
  if ((capsLock && hasCase) || isShouting) return "caps-lock";

  const next = nextCharacter(state);
  if (
    state.rule === "strict" &&
    next !== undefined &&
    strokeFor(layout, next) === undefined
  ) {
    return "no-such-key";
  }
  const isOtherLayout =
    isForeignLetter(layout, typed) && !isForeignLetter(layout, wanted);
  if (isOtherLayout && missesInARow >= MISSES_BEFORE_BLAMING_THE_LAYOUT) {
    return "other-layout";
  }
  return undefined;
}
