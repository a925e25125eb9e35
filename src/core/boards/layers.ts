import type { Layer, Layout } from "../layouts/layout";
import type { Position } from "../layouts/positions";
import type { Binding, Wiring } from "./boards";

/** One binding, and how it is reached. */
export interface Outlet extends Binding {
  readonly key: Position;
  readonly layer?: Layer;
}

interface Wired {
  readonly positions: readonly Position[];
  readonly layers: readonly Layer[];
  /** The base layer's come first, then those that need the fewest keys held. */
  readonly outlets: readonly Outlet[];
}

const CODES: Readonly<Record<string, string>> = {
  " ": "Space",
  "\n": "Enter",
  Backspace: "Backspace",
};
const SIGNS: Readonly<Record<string, string>> = {
  " ": "␣",
  "\n": "↵",
  Backspace: "⌫",
  Shift: "⇧",
};

function legendOf({ tap = "", shifted, hold }: Binding): Position["legend"] {
  const held = typeof hold === "number" ? `L${hold}` : hold;
  const [label, heldLabel] = [SIGNS[tap] ?? tap, SIGNS[held ?? ""] ?? held];
  if (label === "") return [heldLabel ?? ""];
  return [label, heldLabel ?? (shifted === tap.toUpperCase() ? "" : shifted)];
}

function codeOf(
  layout: Layout,
  { code, tap = "" }: Binding,
): string | undefined {
  return (
    code ??
    CODES[tap] ??
    Object.keys(layout.keys).find((own) => tap && layout.keys[own]?.[0] === tap)
  );
}

/** A key takes the code of the layout's key that it stands for, wherever that now lies. */
function labelled(
  layout: Layout,
  keys: readonly Position[],
  base: readonly Binding[],
): Position[] {
  const codes = base.map((binding) => codeOf(layout, binding));
  return keys.map((key, at) => {
    const [binding = {}, code] = [base[at], codes[at]];
    return {
      ...key,
      code: code && codes.indexOf(code) === at ? code : key.code,
      legend: code === "Tab" ? undefined : legendOf(binding),
    };
  });
}

/** A layer that no held key leads to is left out. */
export function wired(
  layout: Layout,
  keys: readonly Position[],
  wiring: Wiring,
): Wired {
  const [base = []] = wiring;
  const positions = labelled(layout, keys, base);
  const outlets: Outlet[] = positions.map((key, at) => ({ ...base[at], key }));
  const layers: Layer[] = [];
  // The list grows as it is read, so a layer's own keys lead on to further layers.
  for (const { hold: number, key, layer: from } of outlets) {
    if (typeof number !== "number" || number === 0) continue;
    const bindings = wiring[number];
    if (!bindings || layers.some((known) => known.number === number)) continue;
    const held = [
      ...(from?.held ?? []),
      { ...key, legend: [`L${number}`] as const },
    ];
    const heldAt = (code: string): Position | undefined =>
      held.find((one) => one.code === code);
    const layer: Layer = {
      number,
      held,
      positions: positions.map(
        (one, at) =>
          heldAt(one.code) ?? { ...one, legend: legendOf(bindings[at] ?? {}) },
      ),
    };
    layers.push(layer);
    for (const [at, one] of layer.positions.entries())
      if (!heldAt(one.code)) outlets.push({ ...bindings[at], key: one, layer });
  }
  return {
    positions,
    outlets,
    layers: layers
      .filter((one) => outlets.some(({ layer, tap }) => layer === one && tap))
      .sort((one, other) => one.number - other.number),
  };
}
