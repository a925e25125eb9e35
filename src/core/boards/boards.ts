/** Their rows are staggered, and they have a key for everything. */
const STAGGERED = ["ansi", "iso", "jis", "abnt"] as const;
/** Their keys stand in columns, and what they have no room for is on layers. */
const MATRICES = [
  "ortho48",
  "ortho60",
  "split36",
  "split42",
  "split58",
] as const;

export type Staggered = (typeof STAGGERED)[number];
export type Matrix = (typeof MATRICES)[number];
export type Board = Staggered | Matrix;

export const BOARDS: readonly Board[] = [...STAGGERED, ...MATRICES];

export function isMatrix(board: string | undefined): board is Matrix {
  return MATRICES.some((known) => known === board);
}

export function boardNamed(name: string): Board | undefined {
  return BOARDS.find((known) => known === name);
}

/** As the settings spell them. An empty one leaves a layout's own. */
export interface BoardChoice {
  readonly board: string;
  readonly fingers: string;
}

/** What one key does on one layer. */
export interface Binding {
  /** The input that a tap makes, alone and with Shift. */
  readonly tap?: string;
  readonly shifted?: string;
  /** A number is a layer's. */
  readonly hold?: "Shift" | "AltGr" | number;
  /** The key of an ordinary board that it stands for, and whether it adds Shift to that. */
  readonly code?: string;
  readonly addsShift?: boolean;
}

/** By layer, a binding for each of a board's keys. The first layer has the letters. */
export type Wiring = readonly (readonly Binding[])[];
