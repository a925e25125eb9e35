import { positionOf, type Position } from "./positions";

export interface Layout {
  /** Its XKB name. */
  readonly id: string;
  readonly name: string;
  /** What each position types, alone and with Shift. */
  readonly keys: Readonly<
    Record<string, readonly [plain: string, shifted: string]>
  >;
}

/** How to make one input. */
export interface Stroke {
  readonly key: Position;
  /** The Shift to hold: always the other hand's. */
  readonly shift?: Position;
}

const ON_EVERY_LAYOUT: Readonly<Record<string, string>> = {
  " ": "Space",
  "\n": "Enter",
  Backspace: "Backspace",
};

const strokesByLayout = new WeakMap<Layout, ReadonlyMap<string, Stroke>>();

function strokesOf(layout: Layout): Map<string, Stroke> {
  const strokes = new Map<string, Stroke>();
  for (const [code, [plain, shifted]] of Object.entries(layout.keys)) {
    const key = positionOf(code);
    const shift = positionOf(
      key.finger.hand === "left" ? "ShiftRight" : "ShiftLeft",
    );
    strokes.set(shifted, { key, shift }).set(plain, { key });
  }
  for (const [input, code] of Object.entries(ON_EVERY_LAYOUT)) {
    strokes.set(input, { key: positionOf(code) });
  }
  return strokes;
}

export function strokeFor(layout: Layout, input: string): Stroke | undefined {
  const strokes = strokesByLayout.get(layout) ?? strokesOf(layout);
  strokesByLayout.set(layout, strokes);
  return strokes.get(input);
}

/** What a key types. `key` is a position's code, with `Shift+` before it for the upper level. */
export function inputAt(layout: Layout, key: string): string | undefined {
  const code = key.replace("Shift+", "");
  const fixed = Object.keys(ON_EVERY_LAYOUT).find(
    (input) => ON_EVERY_LAYOUT[input] === code,
  );
  return fixed ?? layout.keys[code]?.[code === key ? 0 : 1];
}

/** The layout whose keys a round's evidence counts for. The UK's letters are where the US's are. */
export function lettersOf(layout: string | undefined): string {
  return layout === undefined || layout === "gb" ? "us" : layout;
}
