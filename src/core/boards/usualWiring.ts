import { inputAt, type Layout } from "../layouts/layout";
import type { Binding, Matrix, Wiring } from "./boards";
import { matrixKeys } from "./matrix";
import { hasAltGr } from "./staggered";

/* What a matrix board does when no keymap says. It goes by an ordinary board's keys, so it fits
   any layout. A number is a layer's key, and `-` is a key that is left free. */

const DIGITS =
  "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0";
const TOP = "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP";
const HOME = "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon";
const BOTTOM_LEFT = "KeyZ KeyX KeyC KeyV KeyB";
const BOTTOM_RIGHT = "KeyN KeyM Comma Period Slash";
const SIGNS =
  "Backquote Backslash BracketLeft BracketRight IntlBackslash IntlRo Minus Equal Quote -";

const NUMBER_ROW = `Backquote ${DIGITS} Minus`;
const UPPER_ROWS = `Tab ${TOP} BracketLeft - ${HOME} Quote`;
const THREE_ROWS = `${UPPER_ROWS} ShiftLeft ${BOTTOM_LEFT} ${BOTTOM_RIGHT} ShiftRight`;
const GRID_THUMBS = "- - - - 1 Backspace Space 2 Enter - - -";

const BASES: Readonly<Record<Matrix, string>> = {
  ortho48: `${THREE_ROWS} ${GRID_THUMBS}`,
  ortho60: `${NUMBER_ROW} ${THREE_ROWS} ${GRID_THUMBS}`,
  split36: `${TOP} ${HOME} ${BOTTOM_LEFT} ${BOTTOM_RIGHT} Backspace 1 ShiftLeft Enter Space 2`,
  split42: `${THREE_ROWS} - 1 Backspace Enter Space 2`,
  split58: `${NUMBER_ROW} ${UPPER_ROWS} ShiftLeft ${BOTTOM_LEFT} Equal BracketRight ${BOTTOM_RIGHT} ShiftRight - - 1 Backspace Enter Space 2 -`,
};

/** By the key that it lies on. */
const ON_THE_LAYERS = new Map(
  `${TOP} ${HOME}`
    .split(" ")
    .map((code, at) => [code, `${DIGITS} ${SIGNS}`.split(" ")[at] ?? "-"]),
);

function bindingFor(layout: Layout, code: string): Binding {
  if (code === "-") return {};
  if (/^\d$/.test(code)) return { hold: Number(code) };
  if (code.startsWith("Shift")) return { code, hold: "Shift" };
  return {
    code,
    tap: inputAt(layout, code),
    shifted: layout.keys[code]?.[1],
    hold: code === "Enter" && hasAltGr(layout) ? "AltGr" : undefined,
  };
}

/** Layer 1 has the digits and the outer keys, and layer 2 what Shift makes of them. */
export function usualWiring(board: Matrix, layout: Layout): Wiring {
  const listed = BASES[board].split(" ");
  const codes = matrixKeys(board).map((_, at) => listed[at] ?? "-");
  const layer = (level: 0 | 1): Binding[] =>
    codes.map((under) => {
      // The right thumb holds layer 2, so there the left one has AltGr.
      if (level === 1 && under === "Backspace" && hasAltGr(layout))
        return { hold: "AltGr" };
      const code = ON_THE_LAYERS.get(under) ?? "-";
      const tap = layout.keys[code]?.[level];
      return tap === undefined ? {} : { code, tap, addsShift: level === 1 };
    });
  return [codes.map((code) => bindingFor(layout, code)), layer(0), layer(1)];
}
