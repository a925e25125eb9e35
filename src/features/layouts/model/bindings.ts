import type { Binding } from "../../../core/boards/boards";
import { MOST_LAYERS } from "../../../core/boards/keymap";
import { keyFor, LONGEST_KEYCODE } from "./keycodes";

/** QMK's names for the taps that `keyFor` leaves out. Shift changes none of them. */
const NAMES: Readonly<Record<string, string>> = {
  " ": "SPC SPACE",
  "\n": "ENT ENTER PENT KP_ENTER SENT SFTENT",
  Backspace: "BSPC BSPACE BACKSPACE",
  "/": "PSLS KP_SLASH",
  "*": "PAST KP_ASTERISK",
  "-": "PMNS KP_MINUS",
  "+": "PPLS KP_PLUS",
  ".": "PDOT KP_DOT",
  "=": "PEQL KP_EQUAL",
  "(": "LSPO LCPO LAPO",
  ")": "RSPC RCPC RAPC",
};

const TAPS: ReadonlyMap<string, string> = new Map(
  Object.entries(NAMES).flatMap(([tap, names]) =>
    names.split(" ").map((name) => [name, tap] as const),
  ),
);

const SHIFT =
  /^(KC_([LR]SFT|[LR]SHIFT|(LEFT|RIGHT)_SHIFT)|[KS]C_(LSPO|RSPC|SENT|SFTENT)|[LR]?SFT_T\(.*|(MT|OSM)\((MOD_[LR]SFT\|?)+[,)].*)$/;
/** Those that lead to a layer for as long as they are held. */
const LAYER = /^(?:MO|LT|TT|OSL)\((\d+)[,)]/;
/** Held together, these two lead to layer 3. */
const LOWER = /^(TL_LOWR|QK_TRI_LAYER_LOWER|FN_MO13)$/;
const UPPER = /^(TL_UPPR|QK_TRI_LAYER_UPPER|FN_MO23)$/;
const TRANSPARENT = /^(KC_TRNS|KC_TRANSPARENT|_______)$/;

function holdOf(keycode: string, layer: number): Binding["hold"] {
  if (SHIFT.test(keycode)) return "Shift";
  if (LOWER.test(keycode)) return layer === 2 ? 3 : 1;
  if (UPPER.test(keycode)) return layer === 1 ? 3 : 2;
  const number = Number(LAYER.exec(keycode)?.[1]);
  return number < MOST_LAYERS ? number : undefined;
}

function tapOf(keycode: string): Binding {
  const [tap, shifted] = keyFor(keycode) ?? [];
  if (tap) return /[A-Z]/.test(tap) ? {} : { tap, shifted };
  const tapped = /^(?:LT|MT|\w+_T)\((?:.*,)?(\w+)\)$/.exec(keycode)?.[1];
  const name = /^[KS]C_(\w+)$/.exec(tapped ?? keycode)?.[1] ?? "";
  return { tap: TAPS.get(name) ?? /^(?:P|KP_)(\d)$/.exec(name)?.[1] };
}

function bare(keycode: unknown): string {
  if (typeof keycode !== "string" || keycode.length > LONGEST_KEYCODE)
    return "";
  return keycode.replace(/\s/g, "").replace(/^ANY\((.*)\)$/, "$1");
}

/** What a keycode does on a layer. `under` is the base layer's, whose layer key shows through a transparent one. */
export function bindingOf(
  keycode: unknown,
  layer: number,
  under: unknown,
): Binding {
  const own = bare(keycode);
  if (!TRANSPARENT.test(own))
    return { ...tapOf(own), hold: holdOf(own, layer) };
  const hold = holdOf(bare(under), layer);
  return hold === "Shift" ? {} : { hold };
}
