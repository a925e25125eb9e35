import { isLetter } from "../../../core/courses/corpus";
import {
  pressesOf,
  strokeFor,
  type Layout,
  type Stroke,
} from "../../../core/layouts/layout";

export interface Layouts {
  readonly from: Layout;
  readonly to: Layout;
}

/** What becomes of a character. One that is `added` is not on the old layout. */
export const CHANGES = ["stays", "place", "finger", "hand", "added"] as const;
export type Change = (typeof CHANGES)[number];

function spelled(stroke: Stroke): string {
  return pressesOf(stroke)
    .map(({ key, shift, altGr, layer }) => [
      key.code,
      !shift,
      !altGr,
      layer?.number,
    ])
    .join();
}

export function changeOf({ from, to }: Layouts, character: string): Change {
  const [before, after] = [
    strokeFor(from, character),
    strokeFor(to, character),
  ];
  if (!before || !after) return "added";
  if (spelled(before) === spelled(after)) return "stays";
  const [was, is] = [before.key.finger, after.key.finger];
  if (was.hand !== is.hand) return "hand";
  return was.name === is.name ? "place" : "finger";
}

/** The letters, and the vowel signs, that take one press. Capitals follow their small letters. */
export function lettersOn({ keys }: Layout): string[] {
  const letters = Object.values(keys).flatMap(([plain, shifted]) =>
    isLetter(plain) && !/\p{Lu}/u.test(shifted) ? [plain, shifted] : [plain],
  );
  return [...new Set(letters)].filter((one) =>
    /^[\p{Ll}\p{Lo}\p{M}]$/u.test(one),
  );
}

export function shareAScript({ from, to }: Layouts): boolean {
  const letters = lettersOn(to);
  const shared = letters.filter((letter) => strokeFor(from, letter));
  return shared.length > Math.min(letters.length, lettersOn(from).length) / 2;
}
