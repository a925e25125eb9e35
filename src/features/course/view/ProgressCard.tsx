import { lessonTitle } from "../../../i18n/lessons";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { ResumeCode } from "../../../play/course/ResumeCode";
import { ownResumeCode } from "../../../play/typing/plans/ownCourse";
import type { Course, Lesson } from "../../../core/courses/course";
import { MOST_STARS } from "../../../core/courses/stars";
import { lessonHref } from "../../../core/links/routes";
import { Action } from "../../../ui/Action";
import { Meter } from "../../../ui/Meter";
import { Aside, Card } from "../../../ui/Page";
import styles from "./ProgressCard.module.css";

interface ProgressCardProps {
  readonly course: Course;
  readonly stars: ReadonlyMap<string, number>;
  readonly next: Lesson | undefined;
}

/** How far the learner has come, the way on, and the code that brings them back. */
export function ProgressCard({
  course,
  stars,
  next,
}: ProgressCardProps): ReactElement {
  const earned = course.lessons.map(({ id }) => stars.get(id) ?? 0);
  const passed = earned.filter(Boolean).length;
  const total = earned.reduce((sum, count) => sum + count, 0);
  return (
    <Card className={styles.progress}>
      <div>
        <h2>
          {next
            ? t`Lesson ${{ number: next.number }}: ${{ title: lessonTitle(next) }}`
            : t`You have passed every lesson`}
        </h2>
        <Meter
          label={t`Lessons passed`}
          percent={Math.round((100 * passed) / earned.length)}
        />
        <Aside>
          {t`${passed} of ${plural({ lessons: earned.length }, { one: "# lesson", other: "# lessons" })} passed, with ${total} of ${plural({ stars: earned.length * MOST_STARS }, { one: "# star", other: "# stars" })}`}
        </Aside>
      </div>
      <Action
        kind="primary"
        href={next ? lessonHref(course, next) : "#/practise"}
      >
        {next === undefined
          ? t`Practise`
          : passed === 0
            ? t`Start`
            : t`Carry on`}
      </Action>
      <ResumeCode
        layout={course.layout}
        code={passed === 0 ? undefined : ownResumeCode(stars, course)}
      />
    </Card>
  );
}
