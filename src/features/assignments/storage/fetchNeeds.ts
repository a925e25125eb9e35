import { fetchFontFor } from "../../../platform/fonts";
import { loadCourse } from "../../../platform/loadCourse";
import { loadProseLayout } from "../../jobs/storage/proseLayout";
import { tasksOf, type Assignment, type SetTask } from "../model/assignment";
import { SCHEME_TAGS } from "../../../core/schemes/tags";
import { pageOfStep } from "../../../play/game/pages";

function needsOf(task: SetTask): unknown[] {
  if (task.kind === "course")
    return task.journey
      ? [
          import("../../journey/view/step/SittingTask").then(({ fetchNeeds }) =>
            fetchNeeds(),
          ),
        ]
      : [];
  if (task.kind === "game")
    return [pageOfStep(task.step).fetchNeeds(task.step)];
  const { script } = task.passage;
  return [
    task.course && loadCourse(task.course),
    loadProseLayout(task.language),
    script && fetchFontFor(SCHEME_TAGS[script.scheme], script.pieces.join()),
  ];
}

/** A pupil may open the link at school and finish on the bus. What fails now is asked for again at its step. */
export async function fetchNeeds(assignment: Assignment): Promise<void> {
  await Promise.allSettled(tasksOf(assignment).flatMap(needsOf));
}
