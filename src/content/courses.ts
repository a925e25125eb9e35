import type { Course } from "../engine/courses/course";
import { Refusal } from "../engine/refusal";
import { SCHEME_NAMES } from "../engine/typing/script";
import { englishCourse } from "./english/course";
import { us } from "./layouts/us";

/** A course by its id: `en`, a scheme's name or a layout's. */
export async function loadCourse(id: string): Promise<Course | Refusal> {
  if (id === englishCourse.id || id === us.id) return englishCourse;
  const scheme = SCHEME_NAMES.find((name) => name === id);
  if (scheme)
    return (await import("./schemes/course")).loadSchemeCourse(scheme);
  const layout = await (await import("./layouts/load")).loadLayout(id);
  return layout instanceof Refusal
    ? layout
    : (await import("./languages/course")).courseFor(layout);
}
