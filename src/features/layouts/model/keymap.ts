import * as v from "valibot";
import { read } from "../../../core/history/read";
import { keyAt } from "../../../core/layouts/arrangement";
import { placeRows, type KeyRows } from "../../../core/layouts/placeRows";
import { Refusal } from "../../../core/refusal";
import { boardKeymap } from "./keymapBoard";
import { keyFor } from "./keycodes";
import {
  gridsOf,
  halvesOf,
  letterCount,
  rowsBetweenOthers,
  type Cells,
} from "./keymapRows";
import { keysBy, type FileLayout, type FileReason } from "./layoutFile";

const keymapFormat = v.object({
  layers: v.array(v.array(v.unknown())),
  /** QMK's name for it. */
  keymap: v.optional(v.string()),
  /** These two are VIA's. */
  name: v.optional(v.string()),
  vendorProductId: v.optional(v.unknown()),
});

const FEWEST_LETTERS = 18;
/** Some layouts give a letter or two to the thumbs. */
const MOST_LETTERS_ELSEWHERE = 2;

const LONGEST_TOP_ROW = 13;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function cellsOf(layer: readonly unknown[]): Cells {
  return layer.map((keycode) => keyFor(String(keycode)));
}

function blanksOn({ top, home, bottom }: KeyRows): number {
  return [...top, ...home, ...bottom].filter(([plain]) => !plain).length;
}

function lettersOn({ top, home, bottom }: KeyRows): number {
  return letterCount([...top, ...home, ...bottom]);
}

/** A course goes by an ordinary board's keys, so there a thumb's letter has a free place at the end of a row. */
function withThumbLetters(rows: KeyRows, cells: Cells): KeyRows {
  const [top, home] = [[...rows.top], [...rows.home]];
  for (const key of cells) {
    const placed = [rows.number ?? [], top, home, rows.bottom].flat();
    if (top.length >= LONGEST_TOP_ROW) break;
    if (key && /[a-z]/.test(key[0]) && !placed.some(([on]) => on === key[0]))
      (home.length === 10 ? home : top).push(key);
  }
  return { ...rows, top, home };
}

/** The first layer with the alphabet, and the board and layers around it, of a keymap from QMK Configurator or VIA. */
export function readKeymap(text: string): FileLayout | Refusal<FileReason> {
  const json = parsed(text);
  if (json === undefined) return new Refusal({ code: "json-damaged" });
  const file = read(keymapFormat, json);
  if (!file) return new Refusal({ code: "keymap-without-layers" });
  const layer = file.layers.find(
    (keycodes) => letterCount(cellsOf(keycodes)) >= FEWEST_LETTERS,
  );
  if (!layer) return new Refusal({ code: "few-letters" });

  const cells = cellsOf(layer);
  const isVia = file.vendorProductId !== undefined;
  // VIA fills the gaps in a board's wiring with KC_NO.
  const fitted = isVia
    ? cellsOf(layer.filter((key) => key !== "KC_NO"))
    : cells;
  const readings = [
    ...(isVia ? halvesOf(cells) : []),
    ...(isVia && cells.length < 48 ? [] : gridsOf(cells)),
    rowsBetweenOthers(fitted) ?? [],
  ].flat();
  const keys = readings
    .filter(
      (rows) => letterCount(cells) - lettersOn(rows) <= MOST_LETTERS_ELSEWHERE,
    )
    .toSorted(
      (one, other) =>
        lettersOn(other) - lettersOn(one) || blanksOn(one) - blanksOn(other),
    )
    .map((rows) => placeRows(withThumbLetters(rows, cells)))
    .find((placed) => !(placed instanceof Refusal));
  if (keys === undefined || keys instanceof Refusal)
    return new Refusal({ code: "keymap-rows-unclear" });
  return {
    keys: keysBy((code) => keyAt(keys, code)),
    name: file.name ?? file.keymap,
    isInFirmware: true,
    keymap: boardKeymap(file.layers, layer, keys, isVia),
  };
}
