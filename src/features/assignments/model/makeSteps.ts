import type { Corpus } from "../../../core/courses/corpus";
import type { Course, Lesson } from "../../../core/courses/course";
import { focusDrill } from "../../../core/courses/focusDrill";
import { lessonText } from "../../../core/courses/lessonText";
import { hashOf } from "../../../core/hash";
import { dealer, seededRandom, type Random } from "../../../core/random";
import { isOverLimit } from "../../../core/typing/passage";
import { MOST_LESSONS, type StepOf } from "./steps";

/** What the texts of steps are made from. */
export interface Supplies {
  readonly course: Course;
  readonly corpus: Corpus;
  readonly random: Random;
  /** A step holds its finished words, in the teacher’s language. */
  readonly titleOf: (lesson: Lesson) => string;
}

export const MOST_DRILL_KEYS = 12;
const DRILL_LENGTH = { least: 150, aKey: 30 } as const;
const TEST_WORDS = { from: 200, aSecond: 2, most: 180 } as const;
/** A link holds enough prose for 120 words a minute. */
const PROSE_A_SECOND = 10;

/** A list as teachers paste one: by lines, commas or spaces, with or without numbers and bullets. */
export function wordsIn(list: string): string[] {
  const bare = list.replace(/^[^\S\n]*(\d+[.)]|[-*•–])[^\S\n]+/gm, "");
  return [...new Set(bare.split(/[\s,;，、]+/).filter(Boolean))];
}

/** The first time through is in the teacher's order, and so keeps the list. The same list always gives the same text. */
export function wordsStep(list: string, times: number): StepOf<"words"> {
  if (isOverLimit(list)) return { kind: "words", times, text: list };
  const words = wordsIn(list);
  const again = Array.from(
    { length: words.length * (times - 1) },
    dealer(seededRandom(hashOf(words.join(" "))), words),
  );
  return { kind: "words", times, text: [...words, ...again].join(" ") };
}

export function drillStep(
  typed: string,
  { corpus, random }: Supplies,
): StepOf<"drill"> {
  // Commas between keys only part them.
  const listed = typed.replace(/(?<=[^\s,]),\s*(?=[^\s,](,|$))/g, "");
  const keys = [...new Set(listed.normalize().replace(/\s/g, ""))].slice(
    0,
    MOST_DRILL_KEYS,
  );
  const length = Math.max(DRILL_LENGTH.least, keys.length * DRILL_LENGTH.aKey);
  const text = keys.length > 0 ? focusDrill(keys, length, corpus, random) : "";
  return { kind: "drill", keys: keys.join(""), text };
}

/** By their numbers, both included. */
export function lessonsBetween(
  course: Course,
  first: number,
  last: number,
): Lesson[] {
  return course.lessons
    .slice(first - 1, Math.max(first, last))
    .slice(0, MOST_LESSONS);
}

export function lessonsStep(
  first: number,
  last: number,
  { course, corpus, random, titleOf }: Supplies,
): StepOf<"lessons"> {
  return {
    kind: "lessons",
    lessons: lessonsBetween(course, first, last).map((lesson) => ({
      id: lesson.id,
      title: titleOf(lesson),
      rule: lesson.rule,
      text: lessonText(lesson, course.layout, course.corpus ?? corpus, random),
    })),
  };
}

/** With as much of its seed's prose as it needs, to the end of a sentence. Until that has come, it has no text. */
export function proseStep(
  { seconds, form, language, seed }: Omit<StepOf<"prose">, "kind" | "text">,
  prose = "",
): StepOf<"prose"> {
  const least = seconds * PROSE_A_SECOND;
  const rest = prose.slice(least).search(/\p{Ll}{3}[.?!]\s/u);
  const text = rest < 0 ? prose : prose.slice(0, least + rest + "end.".length);
  return {
    kind: "prose",
    seconds,
    form,
    ...(language && { language }),
    seed,
    text,
  };
}

/** In another language than English it has no text until that language's `commonest` words have come. */
export function testStep(
  seconds: number,
  { corpus, random }: Supplies,
  language?: string,
  commonest: readonly string[] = [],
): StepOf<"test"> {
  const words = language
    ? commonest.slice(0, TEST_WORDS.from)
    : corpus.commonest
        .slice(0, TEST_WORDS.from)
        .filter((word) => /^[a-z]+$/.test(word));
  const length = Math.min(seconds * TEST_WORDS.aSecond + 10, TEST_WORDS.most);
  return {
    kind: "test",
    seconds,
    ...(language && { language }),
    text:
      words.length > 0
        ? Array.from({ length }, dealer(random, words)).join(" ")
        : "",
  };
}
