import { byPlace } from "../../platform/keys/byPlace";
import { courseFor } from "../../core/content/languages/course";
import { oneHandCourse } from "../../core/content/languages/oneHandCourse";
import { loadLayout } from "../../platform/loadLayout";
import { us } from "../../core/content/layouts/us";
import type { Settings } from "../../core/history/settings";
import { drawingFor } from "../../core/boards/onBoard";
import { Refusal } from "../../core/refusal";
import type { OwnKeyboard } from "./ownKeyboard";

export type KeyboardChoice = Pick<
  Settings,
  "layout" | "keys" | "hands" | "board" | "fingers"
>;

export async function loadKeyboard(
  choice: KeyboardChoice,
): Promise<OwnKeyboard | Refusal> {
  const { keys, hands } = choice;
  const layout = await loadLayout(choice.layout);
  if (layout instanceof Refusal) return layout;
  return {
    layout,
    course: layout === us ? undefined : await courseFor(layout),
    emulate: keys === "place" ? byPlace(us) : undefined,
    refinger: drawingFor(choice, hands),
    ...(hands !== "both" && {
      oneHandCourse: await oneHandCourse(layout, hands),
    }),
  };
}
