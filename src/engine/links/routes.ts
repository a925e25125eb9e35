import type { Course, Lesson } from "../courses/course";

/** Stands in an address for the course of the learner's layout. */
export const OWN_COURSE = "own";

export function courseHref(course: Course): string {
  return course.corpus ? "#/courses" : `#/courses/${course.id}`;
}

export function lessonHref(course: Course, lesson: Lesson): string {
  return `#/courses/${course.corpus ? OWN_COURSE : course.id}/${lesson.id}`;
}

export function textHref(id: string): string {
  return `#/texts/${encodeURIComponent(id)}`;
}

export function typeHref(title: string, text: string): string {
  return `#/type?title=${encodeURIComponent(title)}&text=${encodeURIComponent(text)}`;
}
