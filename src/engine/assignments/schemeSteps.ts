import type { Course } from "../courses/course";
import type { Random } from "../random";
import { packed } from "../schemes/packed";
import type { Dictionary } from "../schemes/scheme";
import { spell } from "../schemes/spell";
import { toPassage } from "../typing/passage";
import { lessonsBetween } from "./makeSteps";
import type { StepOf } from "./steps";

type Step = StepOf<"scheme">;

/** The step with its own text turned into keys. */
export function schemeText(
  step: Step,
  dictionary: Dictionary | undefined,
): Step {
  const { scheme, title, text } = step;
  const passage = packed(spell(toPassage(text), { scheme, dictionary }));
  return { ...step, sheets: [{ title, passage }] };
}

export function schemeLessons(
  step: Step,
  course: Course,
  [first, last]: readonly [number, number],
  random: Random,
): Step {
  const sheets = lessonsBetween(course, first, last).flatMap((lesson) => {
    const passage = course.write?.(lesson, random);
    return passage
      ? { id: lesson.id, title: lesson.title, passage: packed(passage) }
      : [];
  });
  return { ...step, sheets };
}
