import { grouped } from "../grouped";
import { hashOf } from "../hash";
import { Refusal } from "../refusal";
import {
  choicesIn,
  codeOf,
  isWrittenAs,
  MISCOPIED,
  type NextChoice,
  type ResumeReason,
} from "./codeSigns";
import type { Choice } from "./packing";
import { partsOfId } from "../layouts/inLanguage";
import { TYPED_LANGUAGES } from "../layouts/typedLanguages";

/** A learner's progress in the course, by each lesson's place in it. */
export interface CourseProgress {
  /** From 0 to 3, up to the last lesson that has any. */
  readonly stars: readonly number[];
  /** The lesson to take next, from 0. */
  readonly place: number;
  /** For any course but the English one: its `markOfCourse`. */
  readonly mark?: number;
}

/* Codes are on children's cards: none of these weights may change. */
const IS_LATER_KIND: readonly number[] = [3, 1];
/** A code opens by passing over those before its own. Any more are yet to come. */
const KINDS = [
  "english",
  "course",
  "journey",
  "own course",
  "own journey",
  "course in a language",
  "own course in a language",
] as const;
type Kind = (typeof KINDS)[number];
const MARKS = 100 ** 3;
const A_LANGUAGE = 2 * MARKS;
const UP_TO_99: readonly number[] = Array<number>(100).fill(1);
const IS_ELSEWHERE: readonly number[] = [7, 1];

/**
 * Six digits that tell a course from all others, and that stay the same when more are added. A course
 * on a layout that someone made has a seventh, so that it is never taken for one that is built in.
 * One in another language than its layout's has the mark of that layout's course, with the language above it.
 */
export function markOfCourse(id: string): number {
  const [usual, language] = partsOfId(id);
  return (
    (hashOf(usual) % MARKS) +
    (/(^|\.)own-/.test(id) ? MARKS : 0) +
    (TYPED_LANGUAGES.indexOf(language) + 1) * A_LANGUAGE
  );
}

/** Undefined for a course in its layout's own language. */
export function languageOfMark(mark: number): string | undefined {
  return TYPED_LANGUAGES[Math.floor(mark / A_LANGUAGE) - 1];
}

export function isOwnMark(mark: number): boolean {
  return mark % A_LANGUAGE >= MARKS;
}

export function readKind(next: NextChoice): Kind | undefined {
  return KINDS.find(() => next(IS_LATER_KIND) === 0);
}

function kindChoices(kind: Kind): Choice[] {
  return KINDS.slice(0, KINDS.indexOf(kind) + 1).map((one) => [
    Number(one !== kind),
    IS_LATER_KIND,
  ]);
}

/** The stars that a learner has had so far are likelier to come again. */
function starWeights(before: readonly number[]): number[] {
  return [1, 1, 2, 2].map(
    (weight, stars) =>
      weight + 2 * before.filter((had) => had === stars).length,
  );
}

const UNITS = [1, 100, 10_000];

/** A code's kind and its mark. */
export function openingChoices(
  of: "course" | "journey",
  mark: number,
): Choice[] {
  const language = Math.floor(mark / A_LANGUAGE);
  const kind = language > 0 ? "course in a language" : of;
  return [
    ...kindChoices(isOwnMark(mark) ? `own ${kind}` : kind),
    ...(language > 0 ? [[language, UP_TO_99] as const] : []),
    ...UNITS.map((unit): Choice => [Math.floor(mark / unit) % 100, UP_TO_99]),
  ];
}

export function readMark(kind: Kind, next: NextChoice): number {
  const language = kind.endsWith("language") ? next(UP_TO_99) : 0;
  const least = language * A_LANGUAGE + (kind.startsWith("own") ? MARKS : 0);
  return UNITS.reduce((sum, unit) => sum + unit * next(UP_TO_99), least);
}

export function resumeCode({ stars, place, mark }: CourseProgress): string {
  const isElsewhere = place !== stars.length;
  return codeOf([
    ...(mark === undefined
      ? kindChoices("english")
      : openingChoices("course", mark)),
    [stars.length, UP_TO_99],
    [Number(isElsewhere), IS_ELSEWHERE],
    ...(isElsewhere ? [[place, UP_TO_99] as const] : []),
    ...stars.map((earned, index): Choice => [
      earned,
      starWeights(stars.slice(0, index)),
    ]),
  ]);
}

export function readResumeCode(
  typed: string,
  lessons: number,
): CourseProgress | Refusal<ResumeReason> {
  const next = choicesIn(typed);
  if (next instanceof Refusal) return next;
  const kind = readKind(next);
  const isEnglish = kind === "english";
  if (kind === undefined || kind.endsWith("journey"))
    return new Refusal({ code: "code-newer" });
  const mark = isEnglish ? undefined : readMark(kind, next);
  const count = next(UP_TO_99);
  const place = next(IS_ELSEWHERE) === 1 ? next(UP_TO_99) : count;
  const stars: number[] = [];
  while (stars.length < count) stars.push(next(starWeights(stars)));

  const isPossible =
    (!isEnglish || (count <= lessons && place <= lessons)) &&
    stars.at(-1) !== 0;
  const isAsWritten = isWrittenAs(typed, resumeCode({ stars, place, mark }));
  return isPossible && isAsWritten ? { stars, place, mark } : MISCOPIED;
}

/** One code for each course among them, with the best stars and the furthest place of all. The furthest course is first. */
export function bestCodes(codes: readonly string[]): string[] {
  const copies = codes
    .map((code) => readResumeCode(code, UP_TO_99.length))
    .filter(
      (progress): progress is CourseProgress => !(progress instanceof Refusal),
    );
  const bests = Array.from(
    grouped(copies, ({ mark }) => mark),
    ([mark, same]): CourseProgress => ({
      mark,
      place: Math.max(...same.map(({ place }) => place)),
      stars: Array.from(
        { length: Math.max(...same.map(({ stars }) => stars.length)) },
        (_, lesson) => Math.max(...same.map(({ stars }) => stars[lesson] ?? 0)),
      ),
    }),
  );
  const passed = ({ stars }: CourseProgress): number =>
    stars.filter(Boolean).length;
  return bests
    .sort((a, b) => passed(b) - passed(a))
    .filter((best, at) => at === 0 || passed(best) > 0)
    .map(resumeCode);
}
