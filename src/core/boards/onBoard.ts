import { keyOf } from "../layouts/arrangement";
import { DEAD } from "../layouts/deadKeys";
import { strokeFor, type Layout } from "../layouts/layout";
import { forOneHand } from "../layouts/oneHand";
import type { Hand, Position } from "../layouts/positions";
import {
  boardNamed,
  isMatrix,
  type Board,
  type BoardChoice,
  type Matrix,
  type Staggered,
} from "./boards";
import { refingered } from "./fingering";
import { readSpelledKeymap, type Keymap } from "./keymap";
import { wired, type Outlet } from "./layers";
import { inwardsOn, matrixKeys } from "./matrix";
import { isJapanese, staggeredKeys, withJisKeys } from "./staggered";
import { keymapStrokes, movedStrokes } from "./strokes";
import { isForMatrix } from "./tables";
import { usualWiring } from "./usualWiring";

export function keymapOf({ keymap, keys }: Layout): Keymap | undefined {
  return readSpelledKeymap(keymap, Object.values(keys).map(keyOf));
}

/** The chosen one, or the one that a layout was made for. Undefined leaves the shape in its file. */
export function boardFor(layout: Layout, chosen: string): Board | undefined {
  const own = isJapanese(layout) ? "jis" : keymapOf(layout)?.board;
  return (
    boardNamed(chosen) ??
    own ??
    (isForMatrix(layout.id) ? "split42" : undefined)
  );
}

function outletAt(key: Position): Outlet {
  const { code } = key;
  if (code.startsWith("Shift")) return { key, code, hold: "Shift" };
  return { key, code, hold: code === "AltRight" ? "AltGr" : undefined };
}

function onStaggered(
  layout: Layout,
  board: Staggered | undefined,
  fingers: string,
): Layout {
  if (board === undefined && fingers === "") return layout;
  const positions = refingered(
    board ? staggeredKeys(board, layout) : layout.positions,
    fingers,
  );
  const keys = board === "jis" ? withJisKeys(layout) : layout.keys;
  const moved = { ...layout, positions, keys, strokes: undefined };
  return { ...moved, strokes: movedStrokes(moved, positions.map(outletAt)) };
}

function onMatrix(layout: Layout, board: Matrix, fingers: string): Layout {
  const keymap = keymapOf(layout);
  const own = keymap?.board === board ? keymap.layers : undefined;
  const { positions, layers, outlets } = wired(
    layout,
    refingered(matrixKeys(board), fingers),
    own ?? usualWiring(board, layout),
  );
  const strokes = own ? keymapStrokes(outlets) : movedStrokes(layout, outlets);
  return { ...layout, positions, layers, strokes, inwards: inwardsOn(board) };
}

/** A layout as it is drawn and fingered. Its id and keys stay, and so its course and stars do. */
export function onBoard(layout: Layout, choice: BoardChoice): Layout {
  const board = boardFor(layout, choice.board);
  return isMatrix(board)
    ? onMatrix(layout, board, choice.fingers)
    : onStaggered(layout, board, choice.fingers);
}

/** One hand has its own fingering, which is for staggered rows. */
function underOneHand(layout: Layout, chosen: string, hand: Hand): Layout {
  const board = boardFor(layout, chosen);
  const shaped = isMatrix(board) ? layout : onStaggered(layout, board, "");
  return shaped === layout && layout.oneHand
    ? layout
    : forOneHand(shaped, hand);
}

/** Draws any layout for one person. Each is worked out once. */
export function drawingFor(
  choice: BoardChoice,
  hands: Hand | "both",
): (layout: Layout) => Layout {
  const known = new WeakMap<Layout, Layout>();
  return (layout) => {
    const hand = layout.oneHand?.side ?? hands;
    const drawn = known.get(layout) ?? {
      ...(hand === "both"
        ? onBoard(layout, choice)
        : underOneHand(layout, choice.board, hand)),
      origin: layout,
    };
    known.set(layout, drawn);
    return drawn;
  };
}

/** What a layout types that its board has no key for. */
export function lackingOn(drawn: Layout): string[] {
  return [...new Set([" ", "\n", ...Object.values(drawn.keys).flat()])].filter(
    (input) => input && !input.startsWith(DEAD) && !strokeFor(drawn, input),
  );
}
