import type { ReactElement } from "react";
import { loadStars } from "../../browser/storage/history";
import { lastPlace } from "../../browser/storage/lastPlace";
import { useLoaded } from "../../browser/useLoaded";
import { englishCourse as course } from "../../content/english/course";
import { nextLesson, type Lesson } from "../../engine/courses/course";
import { resumeCode } from "../../engine/courses/resumeCode";
import { standingIn } from "../../engine/courses/standing";
import { MOST_STARS } from "../../engine/courses/stars";
import { lessonHref } from "../../engine/links/routes";
import { Action } from "../../ui/Action";
import { Meter } from "../../ui/Meter";
import { Aside, Card, Page } from "../../ui/Page";
import { Stars } from "../../ui/Stars";
import styles from "./CourseMap.module.css";

interface TileProps {
  readonly lesson: Lesson;
  readonly stars: number;
  readonly isNext: boolean;
}

const units = [...new Set(course.lessons.map(({ unit }) => unit))];
const loadCourseStars = (): Promise<ReadonlyMap<string, number>> =>
  loadStars(course.id);

function Tile({ lesson, stars, isNext }: TileProps): ReactElement {
  return (
    <a
      className={styles.tile}
      href={lessonHref(course, lesson)}
      aria-current={isNext ? "step" : undefined}
    >
      <span className={styles.number}>
        {lesson.number}
        {isNext && " · You are here"}
      </span>
      <span className={styles.title}>{lesson.title}</span>
      <Stars earned={stars} size={16} />
    </a>
  );
}

export function CourseMap(): ReactElement | null {
  const stars = useLoaded(loadCourseStars);
  if (stars === undefined) return null;

  const starsOf = (lesson: Lesson): number => stars.get(lesson.id) ?? 0;
  const { lessons } = course;
  const passed = lessons.filter(starsOf).length;
  const earned = lessons.reduce((sum, lesson) => sum + starsOf(lesson), 0);
  const next = nextLesson(course, stars, lastPlace());

  return (
    <Page
      title={course.title}
      lead="Take the lessons in order, or open any one you like."
    >
      <Card className={styles.standing}>
        <div>
          <h2>
            {next
              ? `Lesson ${next.number}: ${next.title}`
              : "You have passed every lesson"}
          </h2>
          <Meter
            label="Lessons passed"
            percent={Math.round((100 * passed) / lessons.length)}
          />
          <Aside>
            {passed} of {lessons.length} lessons passed, with {earned} of{" "}
            {lessons.length * MOST_STARS} stars
          </Aside>
        </div>
        <Action
          kind="primary"
          href={next ? lessonHref(course, next) : "#/practise"}
        >
          {next === undefined
            ? "Practise"
            : passed === 0
              ? "Start"
              : "Carry on"}
        </Action>
        <div className={styles.resume}>
          <p>
            <b>Your resume code.</b> Copy it onto a card: it brings back your
            place and stars on any computer.
          </p>
          <code data-testid="resume-code">
            {resumeCode(standingIn(course, stars, lastPlace()))}
          </code>
          <Action kind={passed === 0 ? "plain" : "quiet"} href="#/resume">
            I have a resume code
          </Action>
        </div>
      </Card>
      {units.map((unit) => (
        <section key={unit.title} className={styles.unit}>
          <h2>{unit.title}</h2>
          <Aside>{unit.summary}</Aside>
          <ol>
            {lessons
              .filter((lesson) => lesson.unit === unit)
              .map((lesson) => (
                <li key={lesson.id}>
                  <Tile
                    lesson={lesson}
                    stars={starsOf(lesson)}
                    isNext={lesson === next}
                  />
                </li>
              ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}
