import { Keyboard } from "lucide-react";
import { useCallback, useEffect, type ReactElement } from "react";
import { ByPlaceSwitch } from "../../activities/typing/ByPlaceSwitch";
import {
  ownCourse,
  ownResumeCode,
} from "../../activities/typing/plans/ownCourse";
import { wantFontFor } from "../../browser/fonts";
import { loadStars } from "../../browser/storage/history";
import { lastPlace } from "../../browser/storage/lastPlace";
import { useLoaded } from "../../browser/useLoaded";
import { englishCourse } from "../../content/english/course";
import {
  nextLesson,
  type Course,
  type Lesson,
} from "../../engine/courses/course";
import { MOST_STARS } from "../../engine/courses/stars";
import { lessonHref } from "../../engine/links/routes";
import { Refusal } from "../../engine/refusal";
import { SCHEME_TAGS } from "../../engine/schemes/titles";
import { Action } from "../../ui/Action";
import { Meter } from "../../ui/Meter";
import { Aside, Card, Page } from "../../ui/Page";
import { Stars } from "../../ui/Stars";
import { CourseLinks } from "./CourseLinks";
import styles from "./CourseMap.module.css";
import { NoSuchLesson } from "./NoSuchLesson";
import { OneHandSwitch } from "./OneHandSwitch";
import { useCourse } from "./useCourse";

interface TileProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly stars: number;
  readonly isNext: boolean;
}

function Tile({ course, lesson, stars, isNext }: TileProps): ReactElement {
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

function Lessons({ course }: { readonly course: Course }): ReactElement | null {
  const stars = useLoaded(useCallback(() => loadStars(course.id), [course]));
  useEffect(
    () => course.scheme && wantFontFor(SCHEME_TAGS[course.scheme]),
    [course],
  );
  if (stars === undefined) return null;

  const starsOf = (lesson: Lesson): number => stars.get(lesson.id) ?? 0;
  const { lessons } = course;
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
          Keyboard: {ownCourse().layout.name}
        </Action>
      }
      lead={
        course.scheme
          ? "Turn off any input method, and type the plain keys under the text. Speed counts keys, not words."
          : "Take the lessons in order, or open any one you like."
      }
    >
      <CourseLinks current={course} />
      {course.layout.oneHand && (
        <OneHandSwitch hand={course.layout.oneHand.side} />
      )}
      {course.layout.id !== englishCourse.layout.id && <ByPlaceSwitch />}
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
          <code data-testid="resume-code">{ownResumeCode(stars, course)}</code>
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
                    course={course}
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

export function CourseMap(): ReactElement | undefined {
  const course = useCourse();
  return course instanceof Refusal ? (
    <NoSuchLesson />
  ) : (
    course && <Lessons course={course} />
  );
}
