import { englishCourse } from "../../../core/content/english/course";
import type { Course } from "../../../core/courses/course";
import { HANDS, oneHandId } from "../../../core/courses/oneHandIds";
import { OWN_COURSE } from "../../../core/links/routes";
import type { Refusal } from "../../../core/refusal";
import { loadCourse } from "../../../platform/loadCourse";
import {
  ownKeyboard,
  type OwnKeyboard,
} from "../../../play/typing/ownKeyboard";
import { ownCourse } from "../../../play/typing/plans/ownCourse";
import { idInLanguage } from "../../../core/layouts/layout";

/** By the name that it has in an address. */
export async function courseNamed(
  name: string,
  keyboard: OwnKeyboard | undefined = ownKeyboard.get(),
): Promise<Course | Refusal> {
  const own = ownCourse(keyboard);
  if (name === OWN_COURSE) return own;
  if (name === englishCourse.id) return englishCourse;
  const hand = HANDS.find((side) => name === `${side}-hand`);
  return loadCourse(
    hand
      ? oneHandId(hand, idInLanguage(own.layout.id, own.layout.language))
      : name,
  );
}

export function courseNameIn(path: string): string {
  return path.split("/")[2] ?? OWN_COURSE;
}
