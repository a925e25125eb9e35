import type { Course, Lesson } from "../courses/course";

export function lessonHref(course: Course, lesson: Lesson): string {
  return `#/courses/${course.corpus ? "own" : course.id}/${lesson.id}`;
}

export function textHref(id: string): string {
  return `#/texts/${encodeURIComponent(id)}`;
}

export function typeHref(title: string, text: string): string {
  return `#/type?title=${encodeURIComponent(title)}&text=${encodeURIComponent(text)}`;
}
