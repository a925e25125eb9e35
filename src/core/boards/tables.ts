import { isMatrix, type Board } from "./boards";

interface Tables {
  readonly ansi: string;
  readonly iso?: string;
  readonly matrix: string;
  /** Its tables for staggered rows move the bottom left keys for the angle mod. */
  readonly isAngled?: boolean;
}

/** The layouts whose authors publish a table for each kind of board. */
const FAMILIES: readonly Tables[] = [
  {
    ansi: "us(colemak_dh)",
    iso: "us(colemak_dh_iso)",
    matrix: "us(colemak_dh_ortho)",
    isAngled: true,
  },
  { ansi: "us(canary)", matrix: "us(canary_ortho)", isAngled: true },
  { ansi: "us(gallium)", matrix: "us(gallium_colstag)" },
];

function familyOf(id: string): Tables | undefined {
  return FAMILIES.find(({ ansi, iso, matrix }) =>
    [ansi, iso, matrix].includes(id),
  );
}

export function isForMatrix(id: string): boolean {
  return familyOf(id)?.matrix === id;
}

export function isForAngleMod(id: string): boolean {
  return familyOf(id)?.isAngled === true && !isForMatrix(id);
}

/** The table that a layout's authors mean for a board, if it is another one. */
export function otherTableFor(
  id: string,
  board: Board | undefined,
): string | undefined {
  const family = familyOf(id);
  if (!family || !board) return undefined;
  const { ansi, iso = ansi, matrix } = family;
  const staggered = board === "iso" || board === "abnt" ? iso : ansi;
  const table = isMatrix(board) ? matrix : staggered;
  return table === id ? undefined : table;
}
