import { BLANK, type Key } from "../../../core/layouts/arrangement";
import type { KeyRows } from "../../../core/layouts/placeRows";

/* A keymap is one list of keys, with no word of where its rows end. */

/** Undefined is a key that types no character. */
export type Cells = readonly (Key | undefined)[];

export function letterCount(cells: Cells): number {
  return cells.filter((key) => /[a-z]/.test(key?.[0] ?? "")).length;
}

function isFull(cells: Cells): cells is readonly Key[] {
  return cells.every(Boolean);
}

/** An ordinary board's rows are parted by Tab, Enter, Shift and their like. */
export function rowsBetweenOthers(cells: Cells): KeyRows | undefined {
  const runs: Key[][] = [[]];
  for (const key of cells)
    if (key) runs.at(-1)?.push(key);
    else runs.push([]);
  const long = runs.filter(({ length }) => length >= 10);
  const first = long.findIndex((run) => letterCount(run) > 0);
  const [top, home, bottom] = long.slice(first);
  return first >= 0 && top && home && bottom && bottom.length <= 11
    ? { number: long[first - 1], top, home, bottom }
    : undefined;
}

/** Five columns for each hand, and the one to their right where it types something. */
function middleOf(row: Cells, _: number, [first]: readonly Cells[]): Cells {
  // With no outer columns, any further keys lie between the hands.
  if (first?.length === 10) return [...row.slice(0, 5), ...row.slice(-5)];
  const [left, right] = [row.slice(1, 6), row.slice(-6, -1)];
  const outer = row.at(-1);
  return [...left, ...right, ...(outer ? [outer] : [])];
}

const MOST_BLANKS = 2;

function rowsOnGrid(grid: readonly Cells[]): KeyRows | undefined {
  const [bottom = [], home = [], top = [], number] = grid
    .map(middleOf)
    .toReversed();
  const rows = [top, home, bottom.slice(0, 10)];
  if (rows.flat().filter((key) => !key).length > MOST_BLANKS) return undefined;
  const filled = (row: Cells = []): Key[] => row.map((key) => key ?? BLANK);
  return {
    number: number && isFull(number) ? number : undefined,
    top: filled(rows[0]),
    home: filled(rows[1]),
    bottom: filled(rows[2]),
  };
}

export function cut<Cell>(
  cells: readonly Cell[],
  widths: readonly number[],
): Cell[][] {
  let end = 0;
  return widths.map((width) => cells.slice(end, (end += width)));
}

/** The rows above the thumbs of the usual split and ortholinear boards. Of two that fit, the first is likelier. */
export const GRIDS: readonly Readonly<Record<"sizes" | "widths", number[]>>[] =
  [
    { sizes: [30, 32, 33, 34, 35, 36, 38, 40], widths: [10, 10, 10] },
    { sizes: [46], widths: [14, 14, 12] },
    { sizes: [40, 41, 42, 44, 46, 47, 48], widths: [12, 12, 12] },
    { sizes: [44], widths: [10, 10, 12] },
    { sizes: [50], widths: [12, 12, 16] },
    { sizes: [56, 58, 60], widths: [12, 12, 12, 14] },
    { sizes: [52, 54, 56, 58, 59, 60], widths: [12, 12, 12, 12] },
  ];

/** QMK lists keys as they lie, row by row across both hands. */
export function gridsOf(cells: Cells): KeyRows[] {
  return GRIDS.filter(({ sizes }) => sizes.includes(cells.length)).flatMap(
    ({ widths }) => rowsOnGrid(cut(cells, widths)) ?? [],
  );
}

/**
 * VIA lists a split board as it is wired: all the left half, and then the right, often from its outer
 * column inwards. Only Backspace, Shift and their like in that column tell which way round it is.
 */
export function halvesOf(cells: Cells): KeyRows[] {
  const height = cells.length / 12;
  if (height !== 4 && height !== 5) return [];
  const rows = cut(cells, Array<number>(2 * height).fill(6));
  const [left, right] = [rows.slice(0, height - 1), rows.slice(height, -1)];
  const others = (column: number): number =>
    right.filter((row) => !row[column]).length;
  if (others(0) === others(5)) return [];
  const isMirrored = others(0) > others(5);
  const grid = right.map((row, at) => [
    ...(left[at] ?? []),
    ...(isMirrored ? row.toReversed() : row),
  ]);
  const found = rowsOnGrid(grid);
  return found ? [found] : [];
}
