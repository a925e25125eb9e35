import { loadStars } from "../../../browser/storage/history";
import { lastPlace } from "../../../browser/storage/lastPlace";
import { englishCourse as course } from "../../../content/english/course";
import type { FullResult } from "../../../engine/assignments/result";
import { resumeCode } from "../../../engine/courses/resumeCode";
import { standingIn } from "../../../engine/courses/standing";

/** A result that lacks only its pupil's name. */
export type Draft = Omit<FullResult, "name">;

export async function loadResumeCode(): Promise<string> {
  return resumeCode(
    standingIn(course, await loadStars(course.id), lastPlace()),
  );
}
