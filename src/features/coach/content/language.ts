import { syllabusFor } from "../model/layoutSyllabus";
import { ENGLISH, hasAll, only, type Syllabus } from "../model/syllabus";
import type { Words } from "../model/wordBank";
import type { CommonWords } from "../../../core/content/languages/commonWords";
import type { Course } from "../../../core/courses/course";
import { unwantedStrings } from "../../../core/content/english/unwanted";
import { vocabulary } from "../../../core/content/english/vocabulary";
import { withBareLetters } from "../../../core/layouts/inLanguage";
import { languageOn } from "../../../core/layouts/language";
import { strokeFor } from "../../../core/layouts/layout";
import { spelledFor } from "../../../core/layouts/spelledFor";
import { ALPHABETS } from "./alphabets";

/** What the coach teaches on a layout, and with which words. */
export interface Language {
  readonly syllabus: Syllabus;
  readonly words: Words;
  /** Left out, it is the letters of the syllabus. */
  readonly alphabet?: string;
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

  const tag = languageOn(layout) ?? "";
  const taught = [...(lessons.at(-1)?.taught ?? [])].filter(
    (key) => spelledFor(layout, key) === key,
  );
  const alphabet = ALPHABETS[tag] ?? "";
  const commonWords = (common?.words ?? []).map((word) =>
    spelledFor(layout, word),
  );
  const written = new Set(
    [alphabet, ...(isEnglish ? [] : corpus.commonest), ...commonWords].join(""),
  );
  const typeable = only(
    [...written].join(""),
    (key) => /\p{Ll}|\p{Lo}/u.test(key) && !!strokeFor(layout, key),
  );
  const bare = new Map(
    [...(withBareLetters(layout).bare ?? [])].filter(([letter]) =>
      written.has(letter),
    ),
  );
  const keys = [...taught, typeable, ...bare.keys()].join("");
  const spelledOf = (words: readonly string[]): string[] => {
    const spelled = words.filter((word) => hasAll(keys, word));
    // A layout may be named for a language whose letters it lacks.
    return layout.language || spelled.length > words.length / 2 ? spelled : [];
  };
  const [own, more] = [
    spelledOf(isEnglish ? [] : corpus.commonest),
    spelledOf(commonWords),
  ];
  const list = [...new Set([...own, ...more])];
  const unwanted = [...corpus.unwanted, ...(common?.unwanted ?? [])];
  const words = { commonest: list, words: list, unwanted };
  if (list.length === 0)
    return { syllabus: syllabusFor(layout, new Set(taught), []), words };

  const pressed = (own.length > 0 ? own : more).map((word) =>
    Array.from(word, (letter) => bare.get(letter) ?? letter).join(""),
  );
  return {
    syllabus: syllabusFor(
      layout,
      new Set([...taught, ...Array.from(typeable)]),
      pressed,
      alphabet,
    ),
    words: { ...words, bare },
    alphabet,
  };
}

/** The key for each letter of the alphabet. Accented forms and other languages' letters are earned too, but not counted. */
export function countedKeys({ syllabus, words, alphabet }: Language): string[] {
  return Array.from(
    alphabet ?? syllabus.letters,
    (letter) => words.bare?.get(letter) ?? letter,
  ).filter((key) => syllabus.letters.includes(key));
}
