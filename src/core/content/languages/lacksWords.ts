import type { Course } from "../../courses/course";
import { languageOn } from "../../layouts/language";
import { TYPED_LANGUAGES } from "../../layouts/typedLanguages";

/** Its language has words, but they could not be fetched, so it has only its drills. */
export function lacksWords(course: Course | undefined): boolean {
  return (
    course?.corpus?.commonest.length === 0 &&
    TYPED_LANGUAGES.includes(languageOn(course.layout) ?? "")
  );
}
