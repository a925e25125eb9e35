import type { Course, Lesson } from "../../../courses/course";
import { languageOn } from "../../../layouts/language";

/** The lessons that a course had when it was first released, which it must still open with. */
export function firstReleased({ layout, lessons }: Course): readonly Lesson[] {
  const language = languageOn(layout) ?? "";
  if (language === "en") return lessons;
  const added = /^(es|fr|de|pt|it|ru)$/.test(language)
    ? /^(last|sentences)-/
    : /^words-/;
  const end = lessons.findIndex(({ id }) => added.test(id));
  return end < 0 ? lessons : lessons.slice(0, end);
}
