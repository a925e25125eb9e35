import { isMatrix, type BoardChoice } from "../../../core/boards/boards";
import { withFingersOf } from "../../../core/boards/fingering";
import { rekeyed } from "../../../core/boards/keymap";
import {
  keyOf,
  US_KEYS,
  type Arrangement,
  type Keys,
  type Language,
} from "../../../core/layouts/arrangement";
import { readRows, rowsOf, type RowsReason } from "../../../core/layouts/rows";
import { WRITING_KEYS } from "../../../core/layouts/shapes";
import { Refusal } from "../../../core/refusal";

/** A layout that is being made. Its keys are those of the last rows that could be read. */
export interface Draft extends Arrangement {
  readonly name: string;
  readonly rows: string;
  readonly misread?: RowsReason;
  /** The keys as they were opened, whose AltGr levels the rows cannot say. */
  readonly opened: Keys;
  /** The keymap of those keys. */
  readonly keymap?: string;
  /** The board and fingering that came with its file or link. */
  readonly brings?: Partial<BoardChoice>;
  readonly keepsOwnBoard?: boolean;
  /** Set on what came from a keymap: whether the keyboard in use has it. */
  readonly isInFirmware?: boolean;
}

/** Someone's board and fingering once they use the draft. */
export function choiceAfter(
  { brings, keepsOwnBoard }: Draft,
  own: BoardChoice,
): BoardChoice {
  if (!brings || keepsOwnBoard) return own;
  const { board, fingers = "" } = brings;
  return {
    board: board ?? own.board,
    fingers: withFingersOf(own.fingers, isMatrix(board), fingers),
  };
}

export function keymapFor({ keymap, opened, keys }: Draft): string | undefined {
  return rekeyed(keymap, opened, keys);
}

export function draftOf(name: string, { language, keys }: Arrangement): Draft {
  return { name, language, keys, rows: rowsOf(keys), opened: keys };
}

export const NEW_DRAFT: Draft = {
  ...draftOf("", { language: "en", keys: US_KEYS }),
  rows: "",
};

/** `likely` stands unless the letters are of another script. */
export function languageFor(keys: Keys, likely: Language): Language {
  const count = (letter: RegExp): number =>
    keys.filter(([plain]) => letter.test(plain)).length;
  if (2 * count(/[a-z]/) >= count(/\p{L}/u))
    return likely === "ru" ? "en" : likely;
  return count(/[ыэ]/) === 2 ? "ru" : "xx";
}

export function withRows(draft: Draft, rows: string): Draft {
  const read = rows.trim() === "" ? US_KEYS : readRows(rows);
  if (read instanceof Refusal) return { ...draft, rows, misread: read.reason };
  const keys = read.map(([plain, shifted]) => {
    const before = draft.opened.find(([known]) => plain && known === plain);
    return keyOf([plain, shifted, before?.[2], before?.[3]]);
  });
  const language = languageFor(keys, draft.language);
  return { ...draft, rows, keys, language, misread: undefined };
}

export function withSwap(draft: Draft, one: string, other: string): Draft {
  const [from, to] = [WRITING_KEYS.indexOf(one), WRITING_KEYS.indexOf(other)];
  const [first, second] = [draft.keys[from], draft.keys[to]];
  if (!first || !second) return draft;
  const keys = draft.keys.with(from, second).with(to, first);
  return { ...draft, keys, rows: rowsOf(keys), misread: undefined };
}

/** Letters on more than one key, which is how another usually comes to be missing. */
export function lettersDoubled(keys: Keys): string[] {
  const letters = keys
    .map(([plain]) => plain)
    .filter((key) => /\p{L}/u.test(key));
  return [...new Set(letters.filter((key, at) => letters.indexOf(key) < at))];
}

/** The US layout's digits and signs that no key types. */
export function signsLacking(keys: Keys): string[] {
  const typed = new Set(keys.flat());
  return US_KEYS.flat().filter(
    (sign) => /[^a-z]/i.test(sign) && !typed.has(sign),
  );
}
