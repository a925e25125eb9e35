import type { ReactElement } from "react";
import {
  typingPlan,
  usePlan,
  type TypingPlan,
} from "../../activities/typing/plan";
import { TypingRound } from "../../activities/typing/TypingRound";
import { freshRandom } from "../../browser/chance";
import { corpus } from "../../content/english/corpus";
import { englishCourse as course } from "../../content/english/course";
import type { Lesson } from "../../engine/courses/course";
import { lessonText } from "../../engine/courses/lessonText";
import { grade } from "../../engine/courses/stars";
import { FORMAT_VERSION } from "../../engine/history/formats";
import { toPassage } from "../../engine/typing/passage";
import { Action } from "../../ui/Action";
import { DeadEnd } from "../../ui/DeadEnd";
import { LessonResult } from "./LessonResult";
import { Posture } from "./Posture";

function lessonPlan(lesson: Lesson): TypingPlan {
  const identity = { course: course.id, lesson: lesson.id };
  return typingPlan({
    passage: toPassage(
      lessonText(lesson, course.layout, corpus, freshRandom()),
    ),
    layout: course.layout,
    rule: lesson.rule,
    intro: lesson.intro,
    source: { kind: "lesson", ...identity },
    title: lesson.title,
    completes: (tally) => {
      const { stars } = grade(lesson, tally);
      return stars > 0 ? { ...identity, stars } : undefined;
    },
    wayBack: { version: FORMAT_VERSION, kind: "lesson", lesson: lesson.id },
  });
}

function LessonRound({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const [plan, setPlan] = usePlan(lesson, () => lessonPlan(lesson));
  const again = (): void => setPlan({ ...lessonPlan(lesson), intro: [] });
  return (
    <TypingRound
      plan={plan}
      caption={`Lesson ${lesson.number} of ${course.lessons.length}`}
      tip={lesson.tip}
      introPicture={lesson.showsPosture ? <Posture /> : undefined}
      onRestart={(_, phase) =>
        phase === "intro" ? setPlan(lessonPlan(lesson)) : again()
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
  const lesson = course.lessons.find((candidate) => candidate.id === id);
  if (lesson !== undefined) return <LessonRound lesson={lesson} />;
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
