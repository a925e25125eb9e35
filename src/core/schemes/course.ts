import { fill } from "../courses/corpus";
import { layCourse, type Course, type UnitOutline } from "../courses/course";
import type { Layout } from "../layouts/layout";
import { dealer, type Random } from "../random";
import type { SchemeName } from "../typing/script";
import { goesByPlace } from "./keyboard";
import { spellGlossed, type SpelledPassage } from "./spell";

type Item = readonly [text: string, gloss: string];

export interface SchemeLesson {
  /** Stored with completions and used in links: never change one. */
  readonly id: string;
  readonly title: string;
  readonly tip: string;
  /** Samples of what is new, parted by spaces. They open the lesson. */
  readonly teaches: string;
  /** Each is a word or a sentence, and then its meaning. */
  readonly items: readonly (readonly string[])[];
}

export interface SchemeUnit {
  readonly title: string;
  readonly summary: string;
  readonly lessons: readonly SchemeLesson[];
}

function keysOf(scheme: SchemeName, text: string): string {
  return spellGlossed([[text, ""]], { scheme }).text;
}

function lessonKeys(
  scheme: SchemeName,
  { teaches, items }: SchemeLesson,
  length: number,
  random: Random,
): SpelledPassage {
  const samples = teaches.split(" ").filter(Boolean);
  const drill = [...samples, ...samples.map(dealer(random, samples))];
  const chosen = drill.map((sample): Item => [sample, ""]);
  const deal = dealer(random, items);
  fill(length, () => {
    const [text = "", gloss = ""] = deal();
    chosen.push([text, gloss]);
    return keysOf(scheme, text);
  });
  return spellGlossed(chosen, { scheme });
}

export function schemeCourse(
  scheme: SchemeName,
  units: readonly SchemeUnit[],
  us: Layout,
): Course {
  const known = new Set([" "]);
  /** Keys have to be found only where their caps do not say what they type. */
  function keysToFind({ teaches }: SchemeLesson): string[] {
    if (!goesByPlace(scheme)) return [];
    const fresh = [...new Set(keysOf(scheme, teaches))].filter(
      (key) => !known.has(key),
    );
    for (const key of fresh) known.add(key);
    return fresh.map((key) => `=${key}`);
  }
  const outlines = units.map(({ lessons, ...unit }, step): UnitOutline => ({
    ...unit,
    length: 50 + 20 * step,
    goalWpm: 12 + 2 * step,
    isUnpaced: step < 2,
    lessons: lessons.map((lesson) => ({
      id: lesson.id,
      title: lesson.title,
      tip: lesson.tip,
      exercise: { kind: "words" },
      teaches: keysToFind(lesson),
    })),
  }));
  const lessons = units.flatMap((unit) => unit.lessons);
  return {
    ...layCourse(
      { id: scheme, title: { code: "scheme-course", scheme }, units: outlines },
      us,
    ),
    scheme,
    write({ number, unit }, random): SpelledPassage {
      const lesson = lessons[number - 1];
      if (lesson === undefined)
        throw new RangeError(`${scheme} has no lesson ${number}`);
      return lessonKeys(scheme, lesson, unit.length, random);
    },
  };
}
