import { byPlace } from "../../browser/keys/byPlace";
import { courseFor } from "../../content/languages/course";
import { oneHandCourse } from "../../content/languages/oneHandCourse";
import { loadLayout } from "../../content/layouts/load";
import { us } from "../../content/layouts/us";
import type { Settings } from "../../engine/history/settings";
import { forOneHand } from "../../engine/layouts/oneHand";
import { Refusal } from "../../engine/refusal";
import type { OwnKeyboard } from "./ownKeyboard";

export async function loadKeyboard(
  id: string,
  emulates: boolean,
  hands: Settings["hands"],
): Promise<OwnKeyboard | Refusal> {
  const layout = await loadLayout(id);
  if (layout instanceof Refusal) return layout;
  return {
    layout,
    course: layout === us ? undefined : await courseFor(layout),
    emulate: emulates ? byPlace(us) : undefined,
    ...(hands !== "both" && {
      oneHandCourse: await oneHandCourse(layout, hands),
      refinger: (any) => (any.oneHand ? any : forOneHand(any, hands)),
    }),
  };
}
