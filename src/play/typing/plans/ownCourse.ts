import { loadStars } from "../../../platform/storage/history";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { loadCourse } from "../../../platform/loadCourse";
import { englishCourse } from "../../../core/content/english/course";
import type { Course } from "../../../core/courses/course";
import { readCourseId } from "../../../core/courses/oneHandIds";
import { resumeCode } from "../../../core/courses/resumeCode";
import { progressIn } from "../../../core/courses/progress";
import type { LastPlace } from "../../../core/history/lastPlace";
import { Refusal } from "../../../core/refusal";
import { SCHEME_NAMES } from "../../../core/typing/script";
import { ownKeyboard, type OwnKeyboard } from "../ownKeyboard";
import { idInLanguage } from "../../../core/layouts/layout";

/** The course of the learner's layout and hands. */
export function ownCourse(
  keyboard: OwnKeyboard | undefined = ownKeyboard.get(),
): Course {
  const { oneHandCourse, course } = keyboard ?? {};
  return oneHandCourse ?? course ?? englishCourse;
}

/** A scheme's course, or a hand's, if the last lesson was there. Otherwise the learner's own. */
export async function courseAt(last: LastPlace | undefined): Promise<Course> {
  const id = last?.kind === "lesson" ? (last.course ?? "") : "";
  const [hand, name] = readCourseId(id);
  const { layout } = ownCourse();
  const isElsewhere = hand
    ? name === idInLanguage(layout.id, layout.language)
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
  return resumeCode(progressIn(course, stars, lastPlace()));
}
