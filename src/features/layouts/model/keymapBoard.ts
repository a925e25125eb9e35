import type { Matrix, Wiring } from "../../../core/boards/boards";
import { MOST_LAYERS, spellKeymap } from "../../../core/boards/keymap";
import { FORMS, matrixKeys } from "../../../core/boards/matrix";
import { usualWiring } from "../../../core/boards/usualWiring";
import { us } from "../../../core/content/layouts/us";
import { keyAt, type Keys } from "../../../core/layouts/arrangement";
import { bindingOf } from "./bindings";
import { cut, GRIDS } from "./keymapRows";

/** Places in a keymap's list, in rows as they lie. The last row is the thumbs'. */
type Row = readonly (number | undefined)[];
type Layer = readonly unknown[];

const UNUSED = /^(KC_NO|XXXXXXX)$/;
const FEWEST_IN_A_GRIDS_LAST_ROW = 11;

function gaps(count: number): Row {
  return Array<undefined>(Math.max(count, 0)).fill(undefined);
}

function qmkRows(places: Row): Row[][] {
  return GRIDS.filter(({ sizes }) => sizes.includes(places.length)).map(
    ({ widths }) => cut(places, [...widths, places.length]),
  );
}

/** Each half has rows of six. A Corne's thumbs are the inner three, and a Lily58 has its inner key after its four. */
function viaRows(places: Row, isUnused: (place?: number) => boolean): Row[][] {
  const height = places.length / 12;
  if (height !== 4 && height !== 5) return [];
  const rows = cut(places, Array<number>(2 * height).fill(6));
  function fromOutside(half: Row[]): Row[] {
    const [last = [], above] = [half.at(-1), half.slice(0, -1)];
    if (height === 4)
      return last.slice(0, 3).every(isUnused) ? [...above, last.slice(3)] : [];
    return [
      ...above.slice(0, -1),
      [...(above.at(-1) ?? []), last[5]],
      last.slice(1, 5),
    ];
  }
  const [left, right] = [rows.slice(0, height), rows.slice(height)];
  return [right, right.map((row) => row.toReversed())]
    .map(fromOutside)
    .map((half) =>
      fromOutside(left).map((row, at) => [
        ...row,
        ...(half[at] ?? []).toReversed(),
      ]),
    );
}

function nearestBoard(rows: readonly Row[]): Matrix {
  const isGrid = (rows.at(-1)?.length ?? 0) >= FEWEST_IN_A_GRIDS_LAST_ROW;
  if (rows.length > 4) return isGrid ? "ortho60" : "split58";
  if (rows[0]?.length === 10) return "split36";
  return isGrid ? "ortho48" : "split42";
}

/** The fingers keep their outer keys, and the thumbs their inner ones. A wide key in the middle counts as two. */
function fitted(row: Row, width: number, isThumbs: boolean): Row {
  const [count, half] = [Math.ceil(row.length / 2), width / 2];
  const fit = (fromOutside: Row): Row =>
    isThumbs
      ? [...gaps(half - count), ...fromOutside].slice(-half)
      : [...fromOutside, ...gaps(half - count)].slice(0, half);
  return [
    ...fit(row.slice(0, count)),
    ...fit(row.toReversed().slice(0, count)).toReversed(),
  ];
}

/** A 42-key board's firmware is often used with its outer columns snapped off. */
function trimmed(rows: Row[], isUnused: (place?: number) => boolean): Row[] {
  const above = rows.slice(0, -1);
  const isNarrow =
    nearestBoard(rows) === "split42" &&
    above.every((row) => isUnused(row[0]) && isUnused(row.at(-1)));
  return isNarrow
    ? [...above.map((row) => row.slice(1, -1)), ...rows.slice(-1)]
    : rows;
}

/** Whether the letters lie under the same fingers as in the layout that was read. */
function agrees(board: Matrix, [base = []]: Wiring, keys: Keys): boolean {
  const [usual = []] = usualWiring(board, us);
  return usual.every(({ code = "" }, at) => {
    const [letter] = keyAt(keys, code);
    const isUnderAFinger = /^(Key|Semicolon|Comma|Period|Slash)/.test(code);
    return !isUnderAFinger || !/[a-z]/.test(letter) || base[at]?.tap === letter;
  });
}

/** A split or ortholinear keymap on the nearest board that can be drawn, as `spellKeymap` writes it. */
export function boardKeymap(
  layers: readonly Layer[],
  base: Layer,
  keys: Keys,
  isVia: boolean,
): string | undefined {
  const places = base.map((_, place) => place);
  const isUnused = (place = -1): boolean => UNUSED.test(String(base[place]));
  // The layer with the alphabet stands first, and the others keep their numbers.
  const used = layers
    .slice(0, MOST_LAYERS)
    .map((layer, number) =>
      number === 0 ? base : layer === base ? [] : layer,
    );
  const keymaps = [
    ...(isVia ? viaRows(places, isUnused) : []),
    ...qmkRows(places),
  ]
    .filter(({ length }) => length > 0)
    .map((rows) => trimmed(rows, isUnused))
    .map((rows) => {
      const board = nearestBoard(rows);
      const order = FORMS[board].widths.flatMap((width, at) =>
        fitted(rows[at] ?? [], width, at === rows.length - 1),
      );
      const wiring = used.map((layer, number) =>
        matrixKeys(board).map((_, at) => {
          const place = order[at] ?? -1;
          return bindingOf(layer[place], number, base[place]);
        }),
      );
      return { board, layers: wiring };
    });
  const found = keymaps.find((one) => agrees(one.board, one.layers, keys));
  return found && spellKeymap({ ...found, layers: reached(found.layers) });
}

/** A layer that no key leads to would only lengthen a link. */
function reached(layers: Wiring): Wiring {
  const numbers = new Set([0]);
  for (const number of numbers)
    for (const { hold } of layers[number] ?? [])
      if (typeof hold === "number") numbers.add(hold);
  return layers.map((layer, number) => (numbers.has(number) ? layer : []));
}
