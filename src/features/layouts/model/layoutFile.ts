import {
  BLANK,
  isInput,
  keyOf,
  type Key,
  type Keys,
} from "../../../core/layouts/arrangement";
import { DEAD } from "../../../core/layouts/deadKeys";
import { WRITING_KEYS } from "../../../core/layouts/shapes";

export const LARGEST_FILE = 2_000_000;

export type FileReason = Readonly<
  | { code: "file-unreadable" | "file-empty" | "file-too-large" }
  | { code: "not-a-layout" | "few-letters" }
  | { code: "klc-cut-short" }
  | { code: "klc-line"; line: number }
  | { code: "keylayout-damaged" }
  | { code: "json-damaged" | "keymap-without-layers" | "keymap-rows-unclear" }
>;

/** What a file says of its layout. */
export interface FileLayout {
  readonly keys: Keys;
  readonly name?: string;
  /** Such as `en-US`. */
  readonly locale?: string;
  /** Its board and layers, as `spellKeymap` writes them. */
  readonly keymap?: string;
  /** Set if it is a keyboard's own, and not the computer's. */
  readonly isInFirmware?: boolean;
}

/** Files name a dead key by the accent that it types alone. */
const ACCENTS: readonly (readonly [alone: string, mark: string])[] = [
  ["`ˋ", "\u0300"],
  ["'´ˊ΄", "\u0301"],
  ["^ˆ", "\u0302"],
  ["~˜", "\u0303"],
  ["¯ˉ", "\u0304"],
  ["˘", "\u0306"],
  ["˙·", "\u0307"],
  ['"¨', "\u0308"],
  ["˚°", "\u030a"],
  ["˝", "\u030b"],
  ["ˇ", "\u030c"],
  ["¸", "\u0327"],
  ["˛", "\u0328"],
];

/** Nothing for a dead key that is no accent, such as one for Greek letters. */
export function deadKeyFor(alone: string): string {
  if (/^\p{M}$/u.test(alone)) return DEAD + alone;
  const found = ACCENTS.find(([signs]) => Array.from(signs).includes(alone));
  return found ? DEAD + found[1] : "";
}

/** Whether a key types a letter or a US sign that none of the others does. */
export function isNeeded(key: readonly string[], others: Keys): boolean {
  const typed = new Set(others.flat());
  return key
    .slice(0, 2)
    .some((input) => /^[\p{L}!-~]$/u.test(input) && !typed.has(input));
}

/** Files give every layout the extra keys of ISO and ABNT boards, which count only where they are needed. */
export function keysBy(levelsAt: (code: string) => readonly string[]): Keys {
  const keys = WRITING_KEYS.map((code) =>
    keyOf(levelsAt(code).map((input) => (isInput(input) ? input : ""))),
  );
  const usual = keys.slice(0, WRITING_KEYS.indexOf("IntlBackslash"));
  return keys.map((key, place): Key =>
    place < usual.length || isNeeded(key, usual) ? key : BLANK,
  );
}
