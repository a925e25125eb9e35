import { lessonTitle } from "../../../i18n/lessons";
import { teaching } from "../../../i18n/teaching";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import type { Course, Lesson } from "../../../core/courses/course";
import {
  GOOD_ACCURACY,
  grade,
  PASSING_ACCURACY,
  type Hurdle,
} from "../../../core/courses/stars";
import { tallyOfRound } from "../../../core/history/save";
import { courseHref, lessonHref } from "../../../core/links/routes";
import { Action } from "../../../ui/Action";
import { formatPercent } from "../../../i18n/format";
import { Card } from "../../../ui/Page";
import { Stars } from "../../../ui/Stars";
import styles from "./LessonResult.module.css";
import { OneHandSwitch } from "./OneHandSwitch";

interface LessonResultProps {
  readonly course: Course;
  readonly lesson: Lesson;
  readonly round: PlannedRound;
  readonly onAgain: () => void;
  readonly onIntro: () => void;
}

function outlookFor(hurdle: Hurdle | undefined, lesson: Lesson): string {
  switch (hurdle) {
    case "passing-accuracy":
      return t`Go slower: the first star is for ${{ accuracy: formatPercent(PASSING_ACCURACY) }} accuracy, at any speed.`;
    case "slips":
      return t`For the next star, mend every wrong key with Backspace.`;
    case "good-accuracy":
      return t`The second star is for ${{ accuracy: formatPercent(GOOD_ACCURACY) }} accuracy, at any speed.`;
    case "speed":
      return t`For the third star, stay this accurate at ${plural({ wpm: lesson.unit.goalWpm }, { one: "# word", other: "# words" })} a minute.`;
    case undefined:
      return t`Accurate, and quick too.`;
  }
}

function whatFollows(lesson: Lesson, next: Lesson | undefined): string {
  if (next === undefined) return t`That was the last lesson of the course.`;
  return next.unit === lesson.unit
    ? t`Next up: ${{ title: lessonTitle(next) }}`
    : t`Next up is a new part: ${{ title: teaching(next.unit.title) }}`;
}

export function LessonResult({
  course,
  lesson,
  round,
  onAgain,
  onIntro,
}: LessonResultProps): ReactElement {
  const { stars, hurdle } = grade(lesson, tallyOfRound(round));
  const isPassed = stars > 0;
  const next = course.lessons[lesson.number];
  const hand = course.layout.oneHand?.side;
  return (
    <Result
      round={round}
      reward={<Stars earned={stars} size={44} />}
      heading={
        isPassed
          ? t`Lesson ${{ number: lesson.number }} passed`
          : t`Not quite yet`
      }
      outlook={
        <>
          {outlookFor(hurdle, lesson)}
          <br />
          {isPassed && <b>{whatFollows(lesson, next)}</b>}
        </>
      }
      sequel={
        hand &&
        lesson.number === 1 && (
          <Card className={styles.offer}>
            <OneHandSwitch hand={hand} />
          </Card>
        )
      }
    >
      {isPassed && next !== undefined && (
        <Action kind="primary" href={lessonHref(course, next)}>
          {t`Next lesson`}
        </Action>
      )}
      <Action kind={isPassed ? "plain" : "primary"} onClick={onAgain}>
        {t`Try again`}
      </Action>
      {!isPassed && lesson.intro.length > 0 && (
        <Action onClick={onIntro}>{t`Show me the keys`}</Action>
      )}
      <Action
        kind={isPassed && next === undefined ? "primary" : "plain"}
        href={courseHref(course)}
      >
        {t`Course map`}
      </Action>
    </Result>
  );
}
