import { inputsOf } from "../layouts/inputs";
import { strokeFor, type Layout, type Stroke } from "../layouts/layout";
import type { Position } from "../layouts/positions";
import type { Outlet } from "./layers";

/** The other hand's, if it has one. */
function shiftFor(
  outlets: readonly Outlet[],
  { key, layer }: Outlet,
): Position | undefined {
  const busy = [key, ...(layer?.held ?? [])].map(({ code }) => code);
  const shifts = outlets
    .filter(
      (one) => one.hold === "Shift" && (!one.layer || one.layer === layer),
    )
    .map((one) => one.key)
    .filter(({ code }) => !busy.includes(code));
  return (
    shifts.find(({ finger }) => finger.hand !== key.finger.hand) ?? shifts[0]
  );
}

/** A layout's own strokes, moved to the keys that stand for theirs. One with no such key is dropped. */
export function movedStrokes(
  layout: Layout,
  outlets: readonly Outlet[],
): Map<string, Stroke> {
  const altGrs = outlets.filter(({ hold }) => hold === "AltGr");
  function moved(stroke: Stroke): Stroke | undefined {
    const outlet = outlets.find(
      ({ code, addsShift }) =>
        code === stroke.key.code && addsShift !== (stroke.shift === undefined),
    );
    const first = stroke.first && moved(stroke.first);
    if (!outlet || (stroke.first && !first)) return undefined;
    const altGr =
      altGrs.find(({ layer }) => layer === outlet.layer) ?? altGrs[0];
    const needsShift = stroke.shift && !outlet.addsShift;
    return {
      key: outlet.key,
      layer: outlet.layer,
      shift: needsShift ? shiftFor(outlets, outlet) : undefined,
      altGr: stroke.altGr && altGr?.key,
      first,
    };
  }
  return new Map(
    inputsOf(layout).flatMap((input): [string, Stroke][] => {
      const usual = strokeFor(layout, input);
      const stroke = usual && moved(usual);
      return stroke ? [[input, stroke]] : [];
    }),
  );
}

/** What a keymap's keys type. Of several ways, the one with the fewest keys held is taught. */
export function keymapStrokes(outlets: readonly Outlet[]): Map<string, Stroke> {
  const heldFor = ({ shift, layer }: Stroke): number =>
    (shift ? 1 : 0) + (layer?.held.length ?? 0);
  const strokes = new Map<string, Stroke>();
  function offer(input: string | undefined, stroke: Stroke): void {
    const known = strokes.get(input ?? "");
    if (input && (!known || heldFor(stroke) < heldFor(known)))
      strokes.set(input, stroke);
  }
  for (const { tap, key, layer } of outlets) offer(tap, { key, layer });
  for (const outlet of outlets) {
    const { shifted, key, layer } = outlet;
    const shift = shifted ? shiftFor(outlets, outlet) : undefined;
    if (shift) offer(shifted, { key, layer, shift });
  }
  return strokes;
}
