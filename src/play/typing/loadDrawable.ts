import { boardFor, drawingFor } from "../../core/boards/onBoard";
import type { Layout } from "../../core/layouts/layout";
import { Refusal } from "../../core/refusal";
import { loadLayout } from "../../platform/loadLayout";
import { settings } from "../../platform/storage/settings";
import { ownKeyboard } from "./ownKeyboard";

/** With the usual settings nothing that draws boards has been fetched, and a layout may have a board of its own. */
export async function loadDrawable(id: string): Promise<Layout | Refusal> {
  const layout = await loadLayout(id);
  const [own, chosen] = [ownKeyboard.get(), settings.get()];
  if (
    own &&
    !own.refinger &&
    !(layout instanceof Refusal) &&
    boardFor(layout, "")
  )
    ownKeyboard.set({ ...own, refinger: drawingFor(chosen, chosen.hands) });
  return layout;
}
