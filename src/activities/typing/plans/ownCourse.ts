import { loadStars } from "../../../browser/storage/history";
import { lastPlace } from "../../../browser/storage/lastPlace";
import { loadCourse } from "../../../content/courses";
import { englishCourse } from "../../../content/english/course";
import type { Course } from "../../../engine/courses/course";
import { readCourseId } from "../../../engine/courses/oneHandIds";
import { resumeCode } from "../../../engine/courses/resumeCode";
import { standingIn } from "../../../engine/courses/standing";
import type { LastPlace } from "../../../engine/history/lastPlace";
import { Refusal } from "../../../engine/refusal";
import { SCHEME_NAMES } from "../../../engine/typing/script";
import { ownKeyboard } from "../ownKeyboard";

/** The course of the learner's layout and hands. */
export function ownCourse(): Course {
  const { oneHandCourse, course } = ownKeyboard.get() ?? {};
  return oneHandCourse ?? course ?? englishCourse;
}

/** A scheme's course, or a hand's, if the last lesson was there. Otherwise the learner's own. */
export async function courseAt(last: LastPlace | undefined): Promise<Course> {
  const id = last?.kind === "lesson" ? (last.course ?? "") : "";
  const [hand, name] = readCourseId(id);
  const isElsewhere = hand
    ? name === ownCourse().layout.id
    : SCHEME_NAMES.some((scheme) => scheme === name);
  const course = isElsewhere ? await loadCourse(id) : ownCourse();
  return course instanceof Refusal ? ownCourse() : course;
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
