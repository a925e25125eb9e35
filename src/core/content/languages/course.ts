import { typeable } from "../../courses/corpus";
import {
  layCourse,
  type Course,
  type CourseOutline,
  type UnitOutline,
} from "../../courses/course";
import { spelledWith } from "../../courses/lessonText";
import { unitsFor, type Method } from "../../courses/stages";
import { twoHandMethod } from "./twoHandMethod";
import { idInLanguage, type Layout } from "../../layouts/layout";
import { lastKeys, SENTENCES } from "./closingCourse";
import { materialFor, type Material } from "./language";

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

const ENOUGH_SENTENCES = 20;

/** What follows the keys that every layout has. A unit is left off if the keys taught cannot spell its texts. */
interface Closing {
  readonly words: UnitOutline;
  readonly sentences: UnitOutline;
}

/** Resume codes name lessons by their order, so whatever is added must go last. */
export function layWithWords(
  name: Omit<CourseOutline, "units">,
  layout: Layout,
  method: Method,
  { words, sentences }: Closing,
  { corpus, last }: Pick<Material, "corpus" | "last">,
): Course {
  const lay = (units: readonly UnitOutline[]): Course => ({
    ...layCourse({ ...name, units }, layout),
    corpus,
  });
  const spelledIn = (
    units: readonly UnitOutline[],
    pieces: readonly string[],
  ): number =>
    typeable(
      spelledWith(lay(units).lessons.at(-1)?.taught ?? new Set(), layout),
      pieces,
    ).length;

  const keys = unitsFor(layout, method);
  if (spelledIn(keys, corpus.commonest.slice(0, 50)) < 25) return lay(keys);
  const stages = [...method.stages, lastKeys(last)];
  const more = unitsFor(layout, { ...method, stages }).slice(keys.length);
  const units = [...keys, words, ...more];
  return spelledIn(units, corpus.sentences) >= ENOUGH_SENTENCES
    ? lay([...units, sentences])
    : lay(units);
}

/** The course of any layout but the US one, which has a longer one of its own. */
export async function courseFor(layout: Layout): Promise<Course> {
  const material = await materialFor(layout);
  return layWithWords(
    {
      id: idInLanguage(layout.id, layout.language),
      title: {
        code: "layout-course",
        layout: layout.name,
        language: layout.language,
      },
    },
    layout,
    twoHandMethod(layout, material.accented),
    { words: EVERYDAY_WORDS, sentences: SENTENCES },
    material,
  );
}
