import { US_KEYS, type Keys } from "../layouts/arrangement";
import { LONGEST_KEYMAP } from "../layouts/keptLayout";
import { isMatrix, type Binding, type Matrix, type Wiring } from "./boards";
import { matrixKeys } from "./matrix";

/** What someone's firmware does. A layer keeps its number, so one that is not needed is empty. */
export interface Keymap {
  readonly board: Matrix;
  readonly layers: Wiring;
}

export const MOST_LAYERS = 32;

/*
 * It is kept and shared as text: the board, then a line for each layer, with spaces between the
 * keys. A key is its tap and then its hold, as in `a`, `aS`, `L1` or `SPL2`. `K` marks a tap that
 * Shift does not change, such as the number pad's.
 */

const NAMED: Readonly<Record<string, string>> = {
  SP: " ",
  EN: "\n",
  BS: "Backspace",
};
const KEY = /^(?:(SP|EN|BS)|(K)?([^A-Z\p{C}\p{Z}]))?(?:(S)|L(\d\d?))?$/u;

function shiftOf(tap: string, keys: Keys): string | undefined {
  return keys.find(([plain]) => plain === tap)?.[1];
}

function spellKey({ tap = "", shifted, hold }: Binding): string {
  const name = Object.keys(NAMED).find((known) => NAMED[known] === tap);
  const isFixed = tap !== "" && !shifted && shiftOf(tap, US_KEYS);
  const held = typeof hold === "number" ? `L${hold}` : hold ? "S" : "";
  return (name ?? (isFixed ? `K${tap}` : tap)) + held;
}

export function spellKeymap({ board, layers }: Keymap): string {
  const lines = layers.map((layer) => layer.map(spellKey).join(" ").trimEnd());
  return [board, ...lines].join("\n").trimEnd();
}

function readKey(spelled: string, keys: Keys): Binding {
  const [, name = "", fixed, sign, shift, layer] = KEY.exec(spelled) ?? [];
  return {
    tap: NAMED[name] ?? sign,
    shifted: sign && !fixed ? shiftOf(sign, keys) : undefined,
    hold: layer ? Number(layer) : shift ? "Shift" : undefined,
  };
}

/** Undefined unless it is as `spellKeymap` writes one. What Shift gives is taken from `keys`. */
export function readSpelledKeymap(
  spelled: string = "",
  keys: Keys = [],
): Keymap | undefined {
  if (spelled.length > LONGEST_KEYMAP) return undefined;
  const [board, ...lines] = spelled.split("\n");
  if (!isMatrix(board) || !lines[0] || lines.length > MOST_LAYERS)
    return undefined;
  const [places, rows] = [matrixKeys(board), lines.map((l) => l.split(" "))];
  const isSound = (row: string[]): boolean =>
    row.length <= places.length && row.every((key) => KEY.test(key));
  if (!rows.every(isSound)) return undefined;
  const known = [...keys, ...US_KEYS];
  const layers = rows.map((row) =>
    places.map((_, at) => readKey(row[at] ?? "", known)),
  );
  return { board, layers };
}

/** The keymap after its layout's keys were changed: on the first layer, each takes the place of the one before. */
export function rekeyed(
  spelled: string | undefined,
  before: Keys,
  after: Keys,
): string | undefined {
  const keymap = readSpelledKeymap(spelled, before);
  const changed = (binding: Binding): Binding => {
    const place = before.findIndex(([plain]) => plain === binding.tap);
    const [tap, shifted] = after[place] ?? [binding.tap];
    if (tap === binding.tap) return binding;
    const isSpellable = KEY.exec(tap ?? "")?.[3] !== undefined;
    return { hold: binding.hold, ...(isSpellable && { tap, shifted }) };
  };
  return (
    keymap &&
    spellKeymap({
      ...keymap,
      layers: keymap.layers.map((layer, number) =>
        number === 0 ? layer.map(changed) : layer,
      ),
    })
  );
}
