import { courseFor } from "../../content/languages/course";
import { loadLayout } from "../../content/layouts/load";
import { us } from "../../content/layouts/us";
import { emulator } from "../../engine/layouts/emulate";
import { Refusal } from "../../engine/refusal";
import type { OwnKeyboard } from "./ownKeyboard";

function byPlace(): OwnKeyboard["emulate"] {
  const typedBy = emulator();
  // A US keyboard's right Alt is a plain Alt, so any Alt stands for AltGr.
  return (layout, event) =>
    typedBy(layout, {
      code: event.code,
      shift: event.shiftKey,
      altGr: event.altKey || event.getModifierState("AltGraph"),
    });
}

export async function loadKeyboard(
  id: string,
  emulates: boolean,
): Promise<OwnKeyboard | Refusal> {
  const layout = await loadLayout(id);
  if (layout instanceof Refusal) return layout;
  return {
    layout,
    course: layout === us ? undefined : await courseFor(layout),
    emulate: emulates ? byPlace() : undefined,
  };
}
