import { emulator } from "../../engine/layouts/emulate";
import type { Layout } from "../../engine/layouts/layout";

/** What a key types on a layout, whatever the computer says. */
export type Emulate = (
  layout: Layout,
  event: KeyboardEvent,
) => string | undefined;

/** Some on-screen keyboards send the upper level's character with no Shift. */
function isShifted(event: KeyboardEvent, us: Layout): boolean {
  return (
    event.shiftKey ||
    (event.key === us.keys[event.code]?.[1] &&
      !event.getModifierState("CapsLock"))
  );
}

export function byPlace(us: Layout): Emulate {
  const typedBy = emulator();
  // A US keyboard's right Alt is a plain Alt, so any Alt stands for AltGr.
  return (layout, event) =>
    typedBy(layout, {
      code: event.code,
      shift: isShifted(event, us),
      altGr: event.altKey || event.getModifierState("AltGraph"),
    });
}
