import { t } from "@lingui/core/macro";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import { lessonPlan } from "../../../play/typing/plans/lessonPlan";
import { testPlan } from "../../../play/typing/plans/testPlan";
import { formatCount } from "../../../i18n/format";
import { freshRandom } from "../../../platform/chance";
import { loadStars } from "../../../platform/storage/history";
import { corpus } from "../../../core/content/english/corpus";
import { ownCourse } from "../../../play/typing/plans/ownCourse";
import { loadMaterial } from "../../../core/content/tests/material";
import { syllabusOf } from "../model/alphabet";
import { warmUpText } from "../model/coachText";
import { CLOSING_TEST_SECONDS, type Stage } from "../model/path";
import type { RoundReason } from "../model/roundReason";
import { ENGLISH } from "../model/syllabus";
import type { Lesson } from "../../../core/courses/course";
import { lessonText } from "../../../core/courses/lessonText";
import { FORMAT_VERSION } from "../../../core/history/version";
import { pathTestKind } from "../../../core/history/recordKinds";
import { testTitle } from "../../../play/typing/plans/testInWords";
import { USUAL_TEST } from "../../../core/tests/test";
import { toPassage } from "../../../core/typing/passage";
import { coachedRound } from "./coachedRound";
import type { PathHistory } from "../storage/pathHistory";
import { ownLanguage } from "../storage/ownCoach";
import { idInLanguage } from "../../../core/layouts/layout";

/** One round of a day's ten minutes. */
export interface DailyRound {
  readonly plan: TypingPlan;
  /** The lesson that it is, for a learner whose work is the course. */
  readonly lesson?: Lesson;
  /** Only on one that the coach wrote. */
  readonly reason?: RoundReason;
}

/** Enough short texts to outlast a minute. */
const TEXTS_IN_A_TEST = 20;

/** A minute on the whole alphabet, earned or not. */
async function fullTest({ coach }: PathHistory): Promise<TypingPlan> {
  const test = { ...USUAL_TEST, amount: CLOSING_TEST_SECONDS };
  const { syllabus, words, layout } = ownLanguage();
  if (syllabus === ENGLISH) return testPlan(test, await loadMaterial(test));

  const alphabet = { ...coach.alphabet, earned: syllabus.letters };
  const random = freshRandom();
  const texts = Array.from({ length: TEXTS_IN_A_TEST }, () =>
    warmUpText({ ...coach, alphabet, chosen: "" }, words, random),
  );

  return typingPlan({
    passage: toPassage(texts.join(" ")),
    layout,
    rule: test.rule,
    seconds: test.amount,
    source: { kind: "test", href: "#/coach/today" },
    title: testTitle(test),
    kind: idInLanguage(pathTestKind(test.amount), layout.language),
  });
}

/** Easy text on the keys that the learner has so far: the course's, or the coach's. */
function onKnownKeys(
  { coach }: PathHistory,
  passed: Lesson | undefined,
  seconds?: number,
): TypingPlan {
  const [course, random] = [ownCourse(), freshRandom()];
  const easy = passed && {
    ...passed,
    exercise: { kind: course.corpus ? "keys" : "words" } as const,
    focus: course.corpus
      ? [...passed.taught].filter((key) => /\p{L}/u.test(key))
      : [],
    newCharacters: [],
  };
  const { words, layout } = ownLanguage();
  const texts = Array.from({ length: seconds ? TEXTS_IN_A_TEST : 1 }, () =>
    easy
      ? lessonText(easy, course.layout, course.corpus ?? corpus, random)
      : warmUpText(coach, words, random),
  );
  return typingPlan({
    passage: toPassage(texts.join(" ")),
    layout: easy ? course.layout : layout,
    seconds,
    isUnpaced: passed?.unit.isUnpaced,
    source: { kind: "daily" },
    title: seconds ? t`A minute on your keys` : t`Warm-up`,
  });
}

async function roundFor(
  stage: Stage,
  history: PathHistory,
): Promise<DailyRound> {
  if (stage === "old-speed") return { plan: await fullTest(history) };

  const { path, coach } = history;
  const course = ownCourse();
  const stars = await loadStars(course.id);
  const lesson = path.looksAtKeys
    ? course.lessons.find(({ id }) => !stars.has(id))
    : undefined;
  const passed = lesson && (course.lessons[lesson.number - 2] ?? lesson);
  const knowsEveryLetter = Array.from(syllabusOf(coach.alphabet).letters).every(
    (letter) =>
      passed
        ? passed.taught.has(letter)
        : coach.alphabet.earned.includes(letter),
  );

  if (stage === "test") {
    const plan = knowsEveryLetter
      ? await fullTest(history)
      : onKnownKeys(history, passed, CLOSING_TEST_SECONDS);
    return { plan };
  }
  if (stage === "warm-up" && lesson?.number !== 1)
    return { plan: onKnownKeys(history, passed) };
  return lesson
    ? { plan: lessonPlan(course, lesson), lesson }
    : coachedRound(coach);
}

export async function dailyRound(
  stage: Stage,
  history: PathHistory,
): Promise<DailyRound> {
  const round = await roundFor(stage, history);
  const title = t`Your path to ${{ target: formatCount(history.path.targetWpm) }} WPM`;
  const wayBack = {
    version: FORMAT_VERSION,
    kind: "text",
    caption: t`The coach`,
    title,
    href: "#/coach/path",
  } as const;
  return {
    ...round,
    plan: { ...round.plan, label: { ...round.plan.label, stage }, wayBack },
  };
}
