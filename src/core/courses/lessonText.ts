import type { Layout } from "../layouts/layout";
import { between, dealer, pick, type Random } from "../random";
import { toPassage, type Passage } from "../typing/passage";
import { capitalised, fill, isLetter, typeable, type Corpus } from "./corpus";
import type { Course, Lesson } from "./course";
import { drillGroup, reaches } from "./drills";
import { keysText } from "./keysText";

interface Brief {
  readonly lesson: Lesson;
  readonly corpus: Corpus;
  readonly random: Random;
}

/** With fewer words than this, a lesson would only repeat itself. */
const ENOUGH_WORDS = 8;
const ENOUGH_EVERYDAY_WORDS = 25;
const MOST_REACHES = 3;
const LONGEST_EARLY_WORD = 7;
const SHORTEST_LONG_WORD = 9;

/** Takes turns between the things sought, so that a rare letter gets as much work as a common one. */
function eachInTurn(
  random: Random,
  sought: readonly string[],
  holding: (part: string) => readonly string[],
): () => string {
  const packs = sought.map(holding).filter((pieces) => pieces.length > 0);
  const nextPack = dealer(
    random,
    packs.map((pieces) => dealer(random, pieces)),
  );
  const used = new Set<string>();
  return (): string => {
    const deal = nextPack();
    const piece = deal();
    const fresh = used.has(piece) ? deal() : piece;
    used.add(fresh);
    return fresh;
  };
}

function wordsWith({ lesson, corpus }: Brief, part: string): string[] {
  const suits = (word: string): boolean =>
    word.includes(part) &&
    word.length <= Math.max(LONGEST_EARLY_WORD, part.length + 5);
  const everyday = typeable(lesson.taught, corpus.commonest.filter(suits));
  if (everyday.length >= ENOUGH_EVERYDAY_WORDS) return everyday;
  return typeable(lesson.taught, corpus.words.filter(suits));
}

function drills({ lesson, corpus, random }: Brief): () => string {
  const others = [...lesson.taught].filter(
    (character) => character.trim() !== "",
  );
  const focus = lesson.focus.length > 0 ? lesson.focus : others;
  return () => drillGroup(random, { focus, others, unwanted: corpus.unwanted });
}

function words(brief: Brief): (index: number) => string {
  const { lesson, random } = brief;
  if (wordsWith(brief, "").length < ENOUGH_WORDS) return drills(brief);

  const letters = lesson.focus.filter(
    (part) => isLetter(part) && wordsWith(brief, part).length > 2,
  );
  const word = eachInTurn(random, letters.length > 0 ? letters : [""], (part) =>
    wordsWith(brief, part),
  );
  const marks = lesson.focus.filter((character) => !isLetter(character));
  if (marks.length === 0) return word;

  const mark = dealer(random, marks);
  const wordsPerMark = lesson.newCharacters.length > 0 ? 2 : 5;
  return (index) => {
    if (index % wordsPerMark !== wordsPerMark - 1) return word();
    const next = mark();
    return next === "/" ? `${word()}/${word()}` : word() + next;
  };
}

function capitals({ lesson, corpus, random }: Brief): () => string {
  const candidates = typeable(lesson.taught, [
    ...corpus.commonest.map(capitalised),
    ...corpus.names,
  ]);
  return eachInTurn(random, lesson.focus, (capital) =>
    candidates.filter(
      (word) => word.startsWith(capital) && word.length <= LONGEST_EARLY_WORD,
    ),
  );
}

function sentences(
  { lesson, corpus, random }: Brief,
  holding = "",
): () => string {
  // Lines of code and sums belong to the lessons that ask for their symbols.
  const isProse = (sentence: string): boolean =>
    /^[\p{L}\d .,;:'"?!()¿¡،؟-]+$/u.test(sentence);
  const known = typeable(lesson.taught, corpus.sentences);
  const sought = [...lesson.focus, ...Array.from(holding)];
  if (!known.some((line) => sought.some((part) => line.includes(part))))
    return dealer(random, known.filter(isProse));
  return eachInTurn(random, sought, (part) =>
    known.filter((line) => line.includes(part)),
  );
}

function numbers({ lesson, random }: Brief): () => string {
  const digit = dealer(random, lesson.focus);
  return () => Array.from({ length: between(random, 2, 4) }, digit).join("");
}

function body(brief: Brief, length: number): string {
  const { lesson, corpus, random } = brief;
  const { exercise } = lesson;
  const spaced = (draw: (index: number) => string): string =>
    fill(length, draw).join(" ");
  const anyOf = (pieces: readonly string[]): string =>
    spaced(dealer(random, typeable(lesson.taught, pieces)));

  switch (exercise.kind) {
    case "words":
      return spaced(words(brief));
    case "keys":
      return keysText(lesson, corpus, length, random);
    case "capitals":
      return spaced(capitals(brief));
    case "names":
      return anyOf(corpus.names);
    case "numbers":
      return spaced(numbers(brief));
    case "long-words":
      return anyOf(
        corpus.words.filter((word) => word.length >= SHORTEST_LONG_WORD),
      );
    case "commonest":
      return anyOf(corpus.commonest.slice(exercise.from, exercise.to));
    case "patterns":
      return spaced(
        eachInTurn(random, exercise.patterns, (part) => wordsWith(brief, part)),
      );
    case "sentences":
      return spaced(sentences(brief, exercise.holding));
    case "lines":
      return fill(length, sentences(brief, exercise.holding)).join("\n");
    case "passage": {
      const onTopic = corpus.passages.filter(
        ({ topic }) => topic === exercise.topic,
      );
      const texts = onTopic.map(({ text }) => text);
      return pick(random, typeable(lesson.taught, texts));
    }
  }
}

function warmUp(lesson: Lesson, layout: Layout): readonly string[] {
  const { exercise, newCharacters, taught } = lesson;
  if (exercise.kind === "patterns") return exercise.patterns;
  if (exercise.kind === "capitals") return [];
  // A sign that sits on a letter cannot be drilled alone, and many new keys would fill the lesson.
  if (
    exercise.kind === "keys" &&
    (newCharacters.length > MOST_REACHES || /\p{M}/u.test([...taught].join("")))
  )
    return [];
  return newCharacters.flatMap((character) =>
    reaches(layout, character, taught),
  );
}

/** Some keys, and the accented letters that they will do for on a layout that lacks those. */
export function spelledWith(
  taught: ReadonlySet<string>,
  { bare }: Layout,
): ReadonlySet<string> {
  const accented = [...(bare ?? [])].filter(([, key]) => taught.has(key));
  return new Set([...taught, ...accented.map(([letter]) => letter)]);
}

/** These make nothing up, so they have an accent only where a word does. */
const REAL_TEXT = ["commonest", "sentences", "lines"];

/** A fresh text for a lesson, made only of the keys taught so far. */
export function lessonText(
  lesson: Lesson,
  layout: Layout,
  corpus: Corpus,
  random: Random,
): string {
  const opening = warmUp(lesson, layout).join(" ");
  const taught = REAL_TEXT.includes(lesson.exercise.kind)
    ? spelledWith(lesson.taught, layout)
    : lesson.taught;
  const rest = body(
    { lesson: { ...lesson, taught }, corpus, random },
    lesson.unit.length - opening.length,
  );
  if (opening === "") return rest;
  return opening + (lesson.exercise.kind === "lines" ? "\n" : " ") + rest;
}

/** The same for a lesson of any course. `english` is for a course with no material of its own. */
export function lessonPassage(
  course: Course,
  lesson: Lesson,
  english: Corpus,
  random: Random,
): Passage {
  const { write, layout, corpus = english } = course;
  return (
    write?.(lesson, random) ??
    toPassage(lessonText(lesson, layout, corpus, random))
  );
}
