import { typeable, type Corpus } from "../../courses/corpus";
import {
  layCourse,
  type Course,
  type CourseOutline,
  type UnitOutline,
} from "../../courses/course";
import { unitsFor } from "../../courses/stages";
import { twoHandMethod } from "./twoHandMethod";
import { idInLanguage, type Layout } from "../../layouts/layout";
import { materialFor } from "./language";

export const EVERYDAY_WORDS: UnitOutline = {
  title: "Everyday words",
  summary: "The words that you will type most.",
  length: 170,
  goalWpm: 24,
  lessons: [
    [0, 50],
    [50, 200],
    [200, 500],
  ].map(([from = 0, to = 0], index) => ({
    id: `words-${index + 1}`,
    title: {
      code: from === 0 ? "commonest-words" : "next-words",
      count: to - from,
    },
    tip: "Read a word ahead, and type each word as one movement.",
    exercise: { kind: "commonest", from, to },
  })),
};

/** Adds the `closing` units only if the keys taught can spell the language's common words. */
export function layWithWords(
  outline: CourseOutline,
  closing: readonly UnitOutline[],
  layout: Layout,
  corpus: Corpus,
): Course {
  const taught = layCourse(outline, layout).lessons.at(-1)?.taught;
  const canSpell =
    taught && typeable(taught, corpus.commonest.slice(0, 50)).length >= 25;
  const units = canSpell ? [...outline.units, ...closing] : outline.units;
  return { ...layCourse({ ...outline, units }, layout), corpus };
}

/** The course of any layout but the US one, which has a longer one of its own. */
export async function courseFor(layout: Layout): Promise<Course> {
  const { accented, corpus } = await materialFor(layout);
  const outline: CourseOutline = {
    id: idInLanguage(layout.id, layout.language),
    title: { code: "layout-course", layout: layout.name },
    units: unitsFor(layout, twoHandMethod(layout, accented)),
  };
  return layWithWords(outline, [EVERYDAY_WORDS], layout, corpus);
}
