import { syllabusFor } from "../model/layoutSyllabus";
import { ENGLISH, hasAll, type Syllabus } from "../model/syllabus";
import type { Words } from "../model/wordBank";
import type { CommonWords } from "../../../core/content/languages/commonWords";
import type { Course } from "../../../core/courses/course";
import { unwantedStrings } from "../../../core/content/english/unwanted";
import { vocabulary } from "../../../core/content/english/vocabulary";

/** What the coach teaches on a layout, and with which words. */
export interface Language {
  readonly syllabus: Syllabus;
  readonly words: Words;
}

const english: Language = {
  syllabus: ENGLISH,
  words: { ...vocabulary, unwanted: unwantedStrings },
};

/** Without a course, the layout is the US one. */
export function languageOf(
  course: Course | undefined,
  common?: CommonWords,
): Language {
  if (course?.corpus === undefined) return english;
  const { layout, corpus, lessons } = course;
  const isEnglish = corpus.commonest[0] === vocabulary.commonest[0];
  if (layout.language === "en" || (isEnglish && !common)) return english;

  const taught = lessons.at(-1)?.taught ?? new Set();
  const keys = [...taught].join("");
  const spelledOf = (words: readonly string[] = []): string[] => {
    const spelled = words.filter((word) => hasAll(keys, word));
    // A layout may be named for a language whose letters it lacks.
    return layout.language || spelled.length > words.length / 2 ? spelled : [];
  };
  const [own, more] = [
    spelledOf(isEnglish ? [] : corpus.commonest),
    spelledOf(common?.words),
  ];
  const list = [...new Set([...own, ...more])];
  const unwanted = [...corpus.unwanted, ...(common?.unwanted ?? [])];
  return {
    syllabus: syllabusFor(layout, taught, own.length > 0 ? own : more),
    words: { commonest: list, words: list, unwanted },
  };
}
