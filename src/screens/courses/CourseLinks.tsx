import type { ReactElement } from "react";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { englishCourse } from "../../content/english/course";
import type { Course } from "../../engine/courses/course";
import { SCHEME_OPTIONS } from "../../engine/schemes/titles";

import styles from "./CourseMap.module.css";

/** The learner's own course first. Lessons that a teacher sets are mostly of the English one. */
export function CourseLinks({
  current,
}: {
  readonly current: Course;
}): ReactElement {
  const own = ownCourse();
  const others: (readonly [id: string, name: string])[] = [
    ...(own === englishCourse
      ? []
      : [[englishCourse.id, englishCourse.layout.name] as const]),
    ...SCHEME_OPTIONS,
  ];
  return (
    <nav className={styles.courses} aria-label="Courses">
      <a
        href="#/courses"
        aria-current={current.id === own.id ? "page" : undefined}
      >
        {own.layout.name}
      </a>
      {others.map(([id, name]) => (
        <a
          key={id}
          href={`#/courses/${id}`}
          aria-current={current.id === id ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
