import { emulator } from "../../engine/layouts/emulate";
import type { Layout } from "../../engine/layouts/layout";

/** What a key types on a layout, whatever the computer says. */
export type Emulate = (
  layout: Layout,
  event: KeyboardEvent,
) => string | undefined;

export function byPlace(): Emulate {
  const typedBy = emulator();
  // A US keyboard's right Alt is a plain Alt, so any Alt stands for AltGr.
  return (layout, event) =>
    typedBy(layout, {
      code: event.code,
      shift: event.shiftKey,
      altGr: event.altKey || event.getModifierState("AltGraph"),
    });
}
