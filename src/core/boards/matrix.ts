import type { Hand, Position } from "../layouts/positions";
import type { Matrix } from "./boards";
import { FINGERS } from "./fingering";

/* The left half is described, and the right is its mirror image. Columns count from the outer
   one, so the little finger rests in column 1. Rows count from the digits. */

const WIDTH = 15;
const THUMB_ROW = 4;
/** The left edges of A and J on an ordinary board, for which the hands are drawn. */
const [USUAL_LEFT_HOME, USUAL_RIGHT_HOME] = [1.75, 7.75];

interface Form {
  /** How many keys each row has, across both hands. The last is the thumbs'. */
  readonly widths: readonly number[];
  readonly isSplit: boolean;
}

export const FORMS: Readonly<Record<Matrix, Form>> = {
  ortho48: { widths: [12, 12, 12, 12], isSplit: false },
  ortho60: { widths: [12, 12, 12, 12, 12], isSplit: false },
  split36: { widths: [10, 10, 10, 6], isSplit: true },
  split42: { widths: [12, 12, 12, 6], isSplit: true },
  split58: { widths: [12, 12, 12, 14, 8], isSplit: true },
};

/** How far each column of a split board is set back, as the fingers are shorter. */
const DROPS = [0.25, 0.25, 0.1, 0, 0.1, 0.2, -0.1];
const THUMB_DROPS = [0, 0, 0, 0.1, 0.1, 0.2, 0.3];
/** By column, each as its place in `FINGERS`. */
const FINGER_OF = [0, 0, 1, 2, 3, 3, 3];
const THUMB_ROW_FINGER_OF = [0, 0, 1, 4, 4, 4, 4];

function edgeOf({ isSplit }: Form): number {
  return isSplit ? 0.25 : 1.5;
}

function keyAt(form: Form, hand: Hand, row: number, column: number): Position {
  const isThumbs = row === THUMB_ROW;
  const drops = isThumbs ? THUMB_DROPS : DROPS;
  const left = edgeOf(form) + column - (isThumbs && form.isSplit ? 0.3 : 0);
  const number = (isThumbs ? THUMB_ROW_FINGER_OF : FINGER_OF)[column] ?? 0;
  const spot = `r${row}${hand}${column}`;
  return {
    code: spot,
    spot,
    row: row + (form.isSplit ? (drops[column] ?? 0) : 0),
    left: hand === "left" ? left : WIDTH - 1 - left,
    width: 1,
    finger: FINGERS[hand === "left" ? number : 9 - number] ?? {
      hand,
      name: "index",
    },
  };
}

/** In a keymap's order: row by row, across both hands. */
export function matrixKeys(board: Matrix): Position[] {
  const form = FORMS[board];
  return form.widths.flatMap((width, at, { length }) => {
    const row = THUMB_ROW + 1 - length + at;
    const reachesInwards = width > 12 || (form.isSplit && row === THUMB_ROW);
    const first = (reachesInwards ? 7 : 6) - width / 2;
    const columns = Array.from({ length: width / 2 }, (_, n) => first + n);
    return [
      ...columns.map((column) => keyAt(form, "left", row, column)),
      ...columns.reverse().map((column) => keyAt(form, "right", row, column)),
    ];
  });
}

/** How far each hand rests from its place on an ordinary board. */
export function inwardsOn(board: Matrix): Record<Hand, number> {
  const edge = edgeOf(FORMS[board]);
  return {
    left: edge + 1 - USUAL_LEFT_HOME,
    right: USUAL_RIGHT_HOME - (WIDTH - 5 - edge),
  };
}
