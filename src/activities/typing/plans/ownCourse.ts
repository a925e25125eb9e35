import { loadStars } from "../../../browser/storage/history";
import { lastPlace } from "../../../browser/storage/lastPlace";
import { englishCourse } from "../../../content/english/course";
import type { Course } from "../../../engine/courses/course";
import { resumeCode } from "../../../engine/courses/resumeCode";
import { standingIn } from "../../../engine/courses/standing";
import { ownKeyboard } from "../ownKeyboard";

/** The course of the learner's layout. */
export function ownCourse(): Course {
  return ownKeyboard.get()?.course ?? englishCourse;
}

export function loadOwnStars(): Promise<ReadonlyMap<string, number>> {
  return loadStars(ownCourse().id);
}

export function ownResumeCode(
  stars: ReadonlyMap<string, number>,
  course: Course = ownCourse(),
): string {
  return resumeCode(standingIn(course, stars, lastPlace()));
}
