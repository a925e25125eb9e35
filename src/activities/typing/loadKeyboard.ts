import { byPlace } from "../../browser/keys/byPlace";
import { courseFor } from "../../content/languages/course";
import { loadLayout } from "../../content/layouts/load";
import { us } from "../../content/layouts/us";

import { Refusal } from "../../engine/refusal";
import type { OwnKeyboard } from "./ownKeyboard";

export async function loadKeyboard(
  id: string,
  emulates: boolean,
): Promise<OwnKeyboard | Refusal> {
  const layout = await loadLayout(id);
  if (layout instanceof Refusal) return layout;
  return {
    layout,
    course: layout === us ? undefined : await courseFor(layout),
    emulate: emulates ? byPlace(us) : undefined,
  };
}
