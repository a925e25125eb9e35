import { us } from "../../../../core/content/layouts/us";
import {
  idInLanguage,
  strokeFor,
  type Layout,
} from "../../../../core/layouts/layout";
import { Refusal } from "../../../../core/refusal";
import type { SetTask } from "../../../assignments/model/assignment";

export async function layoutOf(task: SetTask | undefined): Promise<Layout> {
  const { text, script } = task?.passage ?? {};
  if (script)
    return (await import("../../../../core/schemes/keyboard")).layoutForKeys(
      script.scheme,
      text ?? "",
      us,
      us,
    );
  if (task?.kind !== "typing" || !(task.layout ?? task.language)) return us;
  const layout = await (
    await import("../../../../platform/loadLayout")
  ).loadLayout(task.layout ?? idInLanguage(us.id, task.language));
  return layout instanceof Refusal ? us : layout;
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
