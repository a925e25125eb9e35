import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { ownJourney } from "../../../play/journey/ownJourney";
import { ownCourse } from "../../../play/typing/plans/ownCourse";
import { englishCourse } from "../../../core/content/english/course";
import type { Course } from "../../../core/courses/course";
import { courseHref, journeyHref } from "../../../core/links/routes";
import { schemeOptions } from "../../../i18n/schemes";
import { layoutName } from "../../../i18n/layoutName";
import { languageName } from "../../../i18n/typedLanguages";
import styles from "./CourseLinks.module.css";

/** The layout's course first. Lessons that a teacher sets are mostly of the English one. */
export function CourseLinks({
  current,
}: {
  readonly current: Course;
}): ReactElement {
  const twoHanded = [...new Set([ownCourse(), englishCourse])].filter(
    ({ layout }) => !layout.oneHand,
  );
  const links = [
    ...twoHanded.map((course) => [
      courseHref(course),
      course.layout.language
        ? languageName(course.layout.language)
        : layoutName(course.layout.name),
    ]),
    ...(ownJourney() ? [[journeyHref(), t`The Journey`]] : []),
    ["#/courses/left-hand", t`Left hand`],
    ["#/courses/right-hand", t`Right hand`],
    ...schemeOptions().map(([id, name]) => [`#/courses/${id}`, name]),
  ];
  return (
    <nav className={styles.courses} aria-label={t`Courses`}>
      {links.map(([href, name]) => (
        <a
          key={href}
          href={href}
          aria-current={href === courseHref(current) ? "page" : undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
