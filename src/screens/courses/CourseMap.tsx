import { Keyboard } from "lucide-react";
import type { ReactElement } from "react";
import {
  loadOwnStars,
  ownCourse,
  ownResumeCode,
} from "../../activities/typing/plans/ownCourse";
import { lastPlace } from "../../browser/storage/lastPlace";
import { useLoaded } from "../../browser/useLoaded";
import { nextLesson, type Lesson } from "../../engine/courses/course";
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

function Tile({ lesson, stars, isNext }: TileProps): ReactElement {
  return (
    <a
      className={styles.tile}
      href={lessonHref(ownCourse(), lesson)}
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
  const stars = useLoaded(loadOwnStars);
  if (stars === undefined) return null;

  const starsOf = (lesson: Lesson): number => stars.get(lesson.id) ?? 0;
  const course = ownCourse();
  const { lessons, layout } = course;
  const units = [...new Set(lessons.map(({ unit }) => unit))];
  const passed = lessons.filter(starsOf).length;
  const earned = lessons.reduce((sum, lesson) => sum + starsOf(lesson), 0);
  const next = nextLesson(course, stars, lastPlace());

  return (
    <Page
      title={course.title}
      tools={
        <Action kind="quiet" href="#/layouts">
          <Keyboard size={16} />
          Keyboard: {layout.name}
        </Action>
      }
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
          <code data-testid="resume-code">{ownResumeCode(stars)}</code>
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
