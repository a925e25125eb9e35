import { freshRandom } from "../../../browser/chance";
import { corpus } from "../../../content/english/corpus";
import { englishCourse as course } from "../../../content/english/course";
import type { Lesson } from "../../../engine/courses/course";
import { lessonText } from "../../../engine/courses/lessonText";
import { grade } from "../../../engine/courses/stars";
import { FORMAT_VERSION } from "../../../engine/history/version";
import { toPassage } from "../../../engine/typing/passage";
import { typingPlan, type TypingPlan } from "../plan";

export function lessonPlan(lesson: Lesson): TypingPlan {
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
    kind: `Lesson ${course.id}/${lesson.id}`,
    isUnpaced: lesson.unit.isUnpaced,
    completes: (tally) => {
      const { stars } = grade(lesson, tally);
      return stars > 0 ? { ...identity, stars } : undefined;
    },
    wayBack: { version: FORMAT_VERSION, kind: "lesson", lesson: lesson.id },
  });
}
