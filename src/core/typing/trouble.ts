import { strokeFor, type Layout } from "../layouts/layout";
import { isSeparator } from "./fold";
import { nextCharacter, type TypingState } from "./typing";

/** A cause of errors that practice will not mend. */
export type Trouble = "caps-lock" | "other-layout" | "no-such-key";

export interface Signs {
  readonly capsLock: boolean;
  readonly isHesitating: boolean;
}

const A_FEW_MISSES = 3;

/** The layouts are Linux's. Windows and macOS agree on where letters are, but not always on the rest. */
function mayBeElsewhere(
  layout: Layout,
  character: string | undefined,
): boolean {
  if (character === undefined || isSeparator(character) || layout.id === "us")
    return false;
  const { key, first, altGr } = strokeFor(layout, character) ?? {};
  const isOnTheLetterBlock = /^(Key|Semicolon|Quote|Bracket|Comma|Period)/.test(
    key?.code ?? "",
  );
  return !(/\p{L}/u.test(character) && isOnTheLetterBlock && !first && !altGr);
}

export function troubleIn(
  state: TypingState,
  drawn: Layout,
  signs: Signs,
): Trouble | undefined {
  const { attempt, missesInARow } = state;
  // A keymap may type more than can be read from it, as by a tap dance.
  const { origin: layout = drawn } = drawn;
  const lacksKey = (character: string | undefined): boolean =>
    character !== undefined &&
    !strokeFor(layout, layout.bare?.get(character) ?? character) &&
    !strokeFor(drawn, character);
  const typed = attempt?.typed ?? "";
  const hasMissed = attempt?.isRight === false;

  if (
    hasMissed &&
    signs.capsLock &&
    typed.toLowerCase() !== typed.toUpperCase()
  )
    return "caps-lock";
  // Someone who is typing such characters has the keys, until they miss again and again.
  const isTypingOthers = lacksKey(attempt?.typed);
  const isStuck =
    missesInARow >= A_FEW_MISSES ||
    (!isTypingOthers && (hasMissed || signs.isHesitating));
  const next = nextCharacter(state);
  // Under the free rule a miss moves on, so the offer comes as soon as the character does.
  const isFree = state.rule === "free";
  const isLost = lacksKey(next)
    ? isStuck || (isFree && !isTypingOthers)
    : missesInARow >= A_FEW_MISSES && mayBeElsewhere(layout, next);
  if (isLost) return "no-such-key";

  const isOtherLayout =
    isTypingOthers && /\p{L}/u.test(typed) && !lacksKey(attempt?.wanted);
  return isOtherLayout && missesInARow >= A_FEW_MISSES
    ? "other-layout"
    : undefined;
}
