export type Hand = "left" | "right";
export type FingerName = "little" | "ring" | "middle" | "index" | "thumb";

export interface Finger {
  readonly hand: Hand;
  readonly name: FingerName;
}

/** A physical key, named by its `KeyboardEvent.code`. Measures are in widths of a letter key. */
export interface Position {
  readonly code: string;
  readonly row: number;
  readonly left: number;
  readonly width: number;
  readonly height?: number;
  readonly finger: Finger;
  /** What is written on it, where the layout does not say. */
  readonly legend?: readonly [label: string, above?: string];
  /** Names its place on a matrix board, where its code goes with what it types. */
  readonly spot?: string;
}

const CODES_BY_ROW: readonly string[] = [
  "Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal Backspace",
  "Tab KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Backslash",
  "CapsLock KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Enter",
  "ShiftLeft KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight",
];

const WIDTHS: Readonly<Record<string, number>> = {
  Backspace: 2,
  Tab: 1.5,
  Backslash: 1.5,
  CapsLock: 1.75,
  Enter: 2.25,
  ShiftLeft: 2.25,
  ShiftRight: 2.75,
};

const FINGERS_BY_COLUMN: readonly Finger[] = [
  { hand: "left", name: "little" },
  { hand: "left", name: "little" },
  { hand: "left", name: "ring" },
  { hand: "left", name: "middle" },
  { hand: "left", name: "index" },
  { hand: "left", name: "index" },
  { hand: "right", name: "index" },
  { hand: "right", name: "index" },
  { hand: "right", name: "middle" },
  { hand: "right", name: "ring" },
];
const OUTERMOST: Finger = { hand: "right", name: "little" };

function rowOf(codes: string, row: number): Position[] {
  let right = 0;
  return codes.split(" ").map((code, column) => {
    const width = WIDTHS[code] ?? 1;
    right += width;
    return {
      code,
      row,
      left: right - width,
      width,
      finger: FINGERS_BY_COLUMN[column] ?? OUTERMOST,
    };
  });
}

/** The typing keys of an ANSI keyboard, each with the finger that presses it. */
export const ANSI: readonly Position[] = [
  ...CODES_BY_ROW.flatMap(rowOf),
  {
    code: "Space",
    row: 4,
    left: 3.75,
    width: 6.25,
    finger: { hand: "right", name: "thumb" },
  },
];

const BY_CODE = new Map(ANSI.map((position) => [position.code, position]));

export function positionOf(code: string): Position {
  const position = BY_CODE.get(code);
  if (position === undefined)
    throw new RangeError(`No key has the code ${code}`);
  return position;
}

/** Where each finger rests. */
export const HOME_KEYS: Readonly<
  Record<Hand, Readonly<Record<FingerName, string>>>
> = {
  left: {
    little: "KeyA",
    ring: "KeyS",
    middle: "KeyD",
    index: "KeyF",
    thumb: "Space",
  },
  right: {
    little: "Semicolon",
    ring: "KeyL",
    middle: "KeyK",
    index: "KeyJ",
    thumb: "Space",
  },
};
