import { us } from "../../../../core/content/layouts/us";
import {
  idInLanguage,
  strokeFor,
  type Layout,
} from "../../../../core/layouts/layout";
import { withBareLetters } from "../../../../core/layouts/inLanguage";
import { languageOn } from "../../../../core/layouts/language";
import { USUAL_LAYOUTS } from "../../../../core/layouts/typedLanguages";
import { Refusal } from "../../../../core/refusal";
import { layoutFor, ownKeyboard } from "../../../../play/typing/ownKeyboard";
import type { SetTask } from "../../../assignments/model/assignment";

/** Where a task leaves the layout to the pupil, it is the teacher's own, or else the usual one of the task's language. */
export async function layoutOf(task: SetTask | undefined): Promise<Layout> {
  const { text, script } = task?.passage ?? {};
  if (script)
    return (await import("../../../../core/schemes/keyboard")).layoutForKeys(
      script.scheme,
      text ?? "",
      us,
      us,
    );
  const own = ownKeyboard.get()?.layout ?? us;
  if (task?.kind !== "typing") return own;
  const { language } = task;
  const likely =
    language === languageOn(own) ? own.id : USUAL_LAYOUTS[language ?? ""];
  const id =
    task.layout ?? (language && idInLanguage(likely ?? us.id, language));
  if (id === undefined) return layoutFor(task.text);
  const layout = await (
    await import("../../../../platform/loadLayout")
  ).loadLayout(id);
  if (layout instanceof Refusal) return own;
  return language ? withBareLetters(layout) : layout;
}

/** By the name of each layout, the characters that it has no key for. */
export async function untypeableIn(
  tasks: readonly SetTask[],
): Promise<Map<string, string[]>> {
  const lacking = new Map<string, string[]>();
  for (const task of tasks) {
    const layout = await layoutOf(task);
    const characters = [...new Set(task.passage.text)].filter(
      (character) =>
        !strokeFor(layout, layout.bare?.get(character) ?? character),
    );
    if (characters.length > 0)
      lacking.set(layout.name, [
        ...new Set([...(lacking.get(layout.name) ?? []), ...characters]),
      ]);
  }
  return lacking;
}
