import { boardFor, drawingFor } from "../../core/boards/onBoard";
import { Refusal } from "../../core/refusal";
import { loadLayout } from "../../platform/loadLayout";
import { settings } from "../../platform/storage/settings";
import { ownKeyboard, type PlayedLayout } from "./ownKeyboard";
import { us } from "../../core/content/layouts/us";
import { partsOfId } from "../../core/layouts/inLanguage";
import { idInLanguage } from "../../core/layouts/layout";
import { byPlace } from "../../platform/keys/byPlace";

/** A link may name only the language. A layout that stands in for one without its script goes by place. */
async function loadPlayed(id: string): Promise<PlayedLayout | Refusal> {
  const [named, language] = partsOfId(id);
  const asked = await loadLayout(named || settings.get().layout);
  // These are typed through a scheme or an input method, on any layout.
  if (asked instanceof Refusal || /^(zh|ja|ko)\b/i.test(language)) return asked;
  const layout = await loadLayout(idInLanguage(asked.id, language));
  return layout instanceof Refusal || layout.id === asked.id
    ? layout
    : { ...layout, emulate: byPlace(us) };
}

/** With the usual settings nothing that draws boards has been fetched, and a layout may have a board of its own. */
export async function loadDrawable(
  id: string,
): Promise<PlayedLayout | Refusal> {
  const layout = await loadPlayed(id);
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
