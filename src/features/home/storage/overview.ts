import type { Step } from "../../../core/journey/journey";
import { isJourneyId } from "../../../core/journey/lands";
import { placeOn } from "../../../core/journey/standing";
import { loadCourseTotals } from "../../../play/course/totals";
import {
  loadFollowed,
  loadWhereabouts,
  ownJourney,
  type Whereabouts,
} from "../../../play/journey/ownJourney";
import {
  nextLesson,
  type Course,
  type Lesson,
} from "../../../core/courses/course";
import { LEVELS_ID, nextLevel, type Level } from "../../../core/courses/levels";
import type { LastPlace } from "../../../core/history/lastPlace";
import type { PastRound } from "../../../core/history/past";
import { practiceByDay } from "../../../core/progress/streaks";
import { DAY, MINUTE } from "../../../core/time";
import { today } from "../../../platform/clock";
import { loadRoundsSince, loadStars } from "../../../platform/storage/history";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { isSignedIn } from "../../../platform/storage/profiles";
import { courseAt, ownCourse } from "../../../play/typing/plans/ownCourse";
import { leadsToIdleMove } from "../../moving/storage/marks";
import { leadsToDeleted } from "./deletedPlace";

/** Where the learner would carry on. */
export type WayBack =
  | Extract<LastPlace, { kind: "text" }>
  | Readonly<
      | { kind: "level"; level: Level }
      | { kind: "lesson"; course: Course; lesson: Lesson; isOwnCourse: boolean }
      | { kind: "step"; step: Step }
      | { kind: "course-done" }
    >;

/** What the start page shows. */
export interface Overview {
  readonly wayBack: WayBack;
  readonly nextInCourse: WayBack;
  /** Someone in a class or on the Journey has a plan already. */
  readonly isPupil: boolean;
  readonly roundsToday: readonly PastRound[];
  readonly lessons: number;
  readonly lessonsPassed: number;
  readonly minutesToday: number;
}

/** Longer than any day, wherever its clock was set. */
const TWO_DAYS = 2 * DAY;

/** Where they left off, if not in a course. A place that has been deleted or put away is none, and comes back if that is undone. */
async function loadPlaceElsewhere(): Promise<WayBack | undefined> {
  const last = lastPlace();
  if (
    last?.kind === "text" &&
    !(await leadsToDeleted(last.href)) &&
    !(await leadsToIdleMove(last.href))
  )
    return last;

  const level =
    last?.kind === "levels" && nextLevel(await loadStars(LEVELS_ID), last);
  return level ? { kind: "level", level } : undefined;
}

async function loadNextInCourse(
  followed: Whereabouts | undefined,
): Promise<WayBack> {
  const last = lastPlace();
  const journey = ownJourney();
  const wasOnJourney =
    last?.kind === "lesson" && isJourneyId(last.course ?? "");
  const travelling =
    wasOnJourney && journey
      ? (followed ?? (await loadWhereabouts(journey)))
      : last?.kind === "lesson"
        ? undefined
        : followed;
  if (travelling) {
    const step = placeOn(travelling.journey, travelling.standing);
    return step ? { kind: "step", step } : { kind: "course-done" };
  }
  const course = await courseAt(last);
  const lesson = nextLesson(course, await loadStars(course.id), last);
  const isOwnCourse = course.id === ownCourse().id;
  return lesson
    ? { kind: "lesson", course, lesson, isOwnCourse }
    : { kind: "course-done" };
}

export async function loadOverview(): Promise<Overview> {
  const followed = await loadFollowed();
  const [elsewhere, nextInCourse, totals, rounds] = await Promise.all([
    loadPlaceElsewhere(),
    loadNextInCourse(followed),
    loadCourseTotals(followed),
    loadRoundsSince(Date.now() - TWO_DAYS),
  ]);
  const wayBack = elsewhere ?? nextInCourse;
  const practised = practiceByDay(rounds).get(today()) ?? 0;
  return {
    wayBack,
    nextInCourse,
    isPupil: isSignedIn() || followed !== undefined || wayBack.kind === "step",
    roundsToday: rounds.filter(({ day }) => day === today()),
    lessons: totals.lessons,
    lessonsPassed: totals.passed,
    minutesToday: Math.floor(practised / MINUTE),
  };
}
