import type { LastPlace } from "../history/lastPlace";
import { inputAt, type Layout } from "../layouts/layout";
import type { Random } from "../random";
import type { Passage } from "../typing/passage";
import type { SchemeName } from "../typing/script";
import { BACKSPACE, type Rule } from "../typing/typing";
import type { Corpus } from "./corpus";
import type { Wording } from "./wording";

/** What a lesson's text is made of. */
export type Exercise =
  | { readonly kind: "words" | "capitals" | "names" | "numbers" | "long-words" }
  | { readonly kind: "keys" }
  /** Each sentence has one of the characters in `holding`. */
  | { readonly kind: "sentences" | "lines"; readonly holding?: string }
  | { readonly kind: "patterns"; readonly patterns: readonly string[] }
  | { readonly kind: "commonest"; readonly from: number; readonly to: number }
  | { readonly kind: "passage"; readonly topic: string };

/** Keys are positions (`KeyF`, `Shift+Digit1`), so that a course can be laid on any layout. `=é` is that very input. */
export interface LessonOutline {
  /** Stored with completions and used in links: never change one. */
  readonly id: string;
  /** A lesson without a title is named after its new keys. */
  readonly title?: Wording;
  readonly tip: Wording;
  readonly exercise: Exercise;
  readonly teaches?: readonly string[];
  /** The keys that the intro asks for, if not the ones it teaches. */
  readonly finds?: readonly string[];
  /** Whether the text dwells on all that its unit has taught so far. */
  readonly reviews?: boolean;
  readonly showsPosture?: boolean;
}

export interface UnitOutline {
  readonly title: string;
  readonly summary: string;
  /** About how many characters a lesson has. */
  readonly length: number;
  /** The speed that earns the third star. */
  readonly goalWpm: number;
  /** A beginner's first lessons have no pace goal. */
  readonly isUnpaced?: boolean;
  readonly lessons: readonly LessonOutline[];
}

export interface CourseOutline {
  readonly id: string;
  readonly title: Wording;
  readonly units: readonly UnitOutline[];
}

export interface Lesson {
  readonly id: string;
  /** Its place in the course, from 1. */
  readonly number: number;
  readonly title: Wording;
  readonly tip: Wording;
  readonly unit: UnitOutline;
  readonly exercise: Exercise;
  readonly showsPosture: boolean;
  readonly newCharacters: readonly string[];
  /** The characters that its text dwells on. */
  readonly focus: readonly string[];
  /** Every character taught so far, its own included. */
  readonly taught: ReadonlySet<string>;
  readonly intro: readonly string[];
  /** Set where the lesson makes no sense under the other rule. */
  readonly rule: Rule | undefined;
}

export interface Course {
  readonly id: string;
  readonly title: Wording;
  readonly layout: Layout;
  readonly lessons: readonly Lesson[];
  /** Left out, it is the English one, which is too large to fetch for a map. */
  readonly corpus?: Corpus;
  /** A key-sequence course has these. It is typed on whichever layout has its keys. */
  readonly scheme?: SchemeName;
  readonly write?: (lesson: Lesson, random: Random) => Passage;
}

function isPrinted(input: string): boolean {
  return input !== BACKSPACE && input.trim() !== "";
}

export function layCourse(outline: CourseOutline, layout: Layout): Course {
  const inputsAt = (keys: readonly string[] = []): string[] =>
    keys.flatMap((key) =>
      key.startsWith("=") ? key.slice(1) : (inputAt(layout, key) ?? []),
    );
  const lessons: Lesson[] = [];
  const taught = new Set<string>();

  for (const unit of outline.units) {
    const taughtInUnit: string[] = [];
    for (const { id, title, tip, exercise, ...lesson } of unit.lessons) {
      const newInputs = inputsAt(lesson.teaches);
      const newCharacters = newInputs.filter(isPrinted);
      const intro = lesson.finds ? inputsAt(lesson.finds) : newInputs;
      for (const input of newInputs) taught.add(input);
      taughtInUnit.push(...newCharacters);
      lessons.push({
        id,
        number: lessons.length + 1,
        title: title ?? { code: "keys", keys: newCharacters },
        tip,
        unit,
        exercise,
        showsPosture: lesson.showsPosture ?? false,
        newCharacters,
        focus: lesson.reviews ? [...taughtInUnit] : newCharacters,
        taught: new Set(taught),
        intro,
        rule: intro.includes(BACKSPACE) ? "free" : undefined,
      });
    }
  }
  return { id: outline.id, title: outline.title, layout, lessons };
}

/** The lesson to take next: the first one not passed, from the one last typed onwards. */
export function nextLesson(
  course: Course,
  stars: ReadonlyMap<string, number>,
  last: LastPlace | undefined,
): Lesson | undefined {
  const { lessons } = course;
  const isPassed = ({ id }: Lesson): boolean => stars.has(id);
  const isHere =
    last?.kind === "lesson" && (last.course ?? course.id) === course.id;
  const opened = lessons.findIndex(({ id }) => isHere && id === last.lesson);
  const from = opened >= 0 ? opened : lessons.findLastIndex(isPassed) + 1;
  return [...lessons.slice(from), ...lessons].find(
    (lesson) => !isPassed(lesson),
  );
}
