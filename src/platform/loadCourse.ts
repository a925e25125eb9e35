import type { Course } from "../core/courses/course";
import { readCourseId } from "../core/courses/oneHandIds";
import { Refusal } from "../core/refusal";
import { SCHEME_NAMES } from "../core/typing/script";
import { englishCourse } from "../core/content/english/course";
import { us } from "../core/content/layouts/us";

/** A course by its id: `en`, a scheme's name, a layout's `idInLanguage`, or a hand's and that. */
export async function loadCourse(id: string): Promise<Course | Refusal> {
  if (id === englishCourse.id || id === us.id) return englishCourse;
  const scheme = SCHEME_NAMES.find((name) => name === id);
  if (scheme)
    return (await import("../core/content/schemes/course")).loadSchemeCourse(
      scheme,
    );
  const [hand, layoutId] = readCourseId(id);
  const layout = await (await import("./loadLayout")).loadLayout(layoutId);
  if (layout instanceof Refusal) return layout;
  if (layout === us && !hand) return englishCourse;
  return hand
    ? (await import("../core/content/languages/oneHandCourse")).oneHandCourse(
        layout,
        hand,
      )
    : (await import("../core/content/languages/course")).courseFor(layout);
}
