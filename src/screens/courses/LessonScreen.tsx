import type { ReactElement } from "react";
import { IntroPanel } from "../../activities/typing/panels/IntroPanel";
import { usePlan } from "../../activities/typing/plan";
import { lessonPlan } from "../../activities/typing/plans/lessonPlan";
import { TypingRound } from "../../activities/typing/TypingRound";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { pathOf, useHash } from "../../browser/address";
import { englishCourse } from "../../content/english/course";
import type { Course, Lesson } from "../../engine/courses/course";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { LessonResult } from "./LessonResult";

interface LessonRoundProps {
  readonly course: Course;
  readonly lesson: Lesson;
}

function LessonRound({ course, lesson }: LessonRoundProps): ReactElement {
  const [plan, setPlan] = usePlan(lesson, () => lessonPlan(course, lesson));
  const again = (): void =>
    setPlan({ ...lessonPlan(course, lesson), intro: [] });
  return (
    <TypingRound
      plan={plan}
      caption={`Lesson ${lesson.number} of ${course.lessons.length}`}
      tip={lesson.tip}
      intro={(actor, keyNews) => (
        <IntroPanel actor={actor} lesson={lesson} {...keyNews} />
      )}
      onRestart={(_, phase) =>
        phase === "intro" ? setPlan(lessonPlan(course, lesson)) : again()
      }
      result={(round) => (
        <LessonResult
          course={course}
          lesson={lesson}
          round={round}
          onAgain={again}
        />
      )}
    />
  );
}

export function LessonScreen({ id }: { readonly id: string }): ReactElement {
  const course = pathOf(useHash()).startsWith("/courses/own/")
    ? ownCourse()
    : englishCourse;
  const lesson = course.lessons.find((candidate) => candidate.id === id);
  if (lesson !== undefined)
    return <LessonRound course={course} lesson={lesson} />;
  return (
    <DeadEnd
      title="No such lesson"
      cause="This link names a lesson that is not in the course."
    >
      <Action kind="primary" href="#/courses">
        Course map
      </Action>
    </DeadEnd>
  );
}
