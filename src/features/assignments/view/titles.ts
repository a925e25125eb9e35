import { plural, t } from "@lingui/core/macro";
import { titleOfStep } from "../../../play/game/pages";
import { proseTitle } from "../../../play/typing/plans/proseInWords";
import type { Assignment } from "../model/assignment";
import type { Task } from "../model/steps";

export function titleOf({ title }: Pick<Assignment, "title">): string {
  return title.trim() || t`Typing assignment`;
}

/** Empty for a text that was given no heading. */
export function ownTitleOf(task: Task): string {
  if (task.kind === "game") return titleOfStep(task.step);
  if (task.kind === "course")
    return task.journey
      ? t`The Journey, for ${{ minutes: task.minutes }} min`
      : t`Your course, for ${{ minutes: task.minutes }} min`;
  const { title } = task;
  switch (title.of) {
    case "given":
      return title.text;
    case "words":
      return t`Word list`;
    case "drill":
      return t`Drill on ${{ keys: Array.from(title.keys).join(" ") }}`;
    case "prose":
      return proseTitle(title);
    case "test": {
      const { seconds } = title;
      return seconds % 60 === 0
        ? plural(
            { minutes: seconds / 60 },
            { one: "#-minute test", other: "#-minute test" },
          )
        : plural(seconds, { one: "#-second test", other: "#-second test" });
    }
  }
}

export function titleOfTask(task: Task, assignment: Assignment): string {
  return ownTitleOf(task).trim() || titleOf(assignment);
}

export function stepCaption(index: number, steps: number): string {
  return t`Step ${{ step: index + 1 }} of ${steps}`;
}
