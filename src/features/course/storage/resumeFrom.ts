import { journeyLanguages, journeyOn } from "../../../core/content/journeys";
import { lacksWords } from "../../../core/content/languages/lacksWords";
import { MISCOPIED, type ResumeReason } from "../../../core/courses/codeSigns";
import {
  markOfJourney,
  readJourneyCode,
  starsRestored,
  type JourneyProgress,
} from "../../../core/journey/code";
import { stepsBehind } from "../../../core/journey/standing";
import { loadLayout } from "../../../platform/loadLayout";
import { chooseStart, loadStanding } from "../../../play/journey/ownJourney";
import { addStars, keepStars } from "../../../platform/storage/history";
import { rememberPlace } from "../../../platform/storage/lastPlace";

import { profileId } from "../../../platform/storage/profiles";
import { loadKeptLayouts } from "../../../platform/storage/layouts";
import { changeSettings, settings } from "../../../platform/storage/settings";
import { loadCourse } from "../../../platform/loadCourse";
import { layoutNames } from "../../../core/content/layouts/layoutNames";
import type { Course } from "../../../core/courses/course";
import { englishCourse } from "../../../core/content/english/course";
import { courseIdsOn } from "../../../core/courses/oneHandIds";
import {
  isOwnMark,
  languageOfMark,
  markOfCourse,
  readResumeCode,
  type CourseProgress,
} from "../../../core/courses/resumeCode";
import { completionsOf } from "../../../core/courses/progress";
import { FORMAT_VERSION } from "../../../core/history/version";
import { courseHref, journeyHref } from "../../../core/links/routes";
import { Refusal, type CommonReason } from "../../../core/refusal";
import { SCHEME_NAMES } from "../../../core/typing/script";
import { idInLanguage } from "../../../core/layouts/layout";
import type { Journey } from "../../../core/journey/journey";

export type ResumeRefusal = Refusal<ResumeReason | CommonReason>;

async function layoutsFor(mark: number): Promise<string[]> {
  if (!isOwnMark(mark)) return Object.keys(layoutNames);
  const kept = await loadKeptLayouts();
  return [settings.get().layout, ...kept.map(({ id }) => id)];
}

function unknown(mark: number): ResumeRefusal {
  return isOwnMark(mark) ? new Refusal({ code: "code-own-layout" }) : MISCOPIED;
}

async function courseOf({
  mark,
  stars,
}: CourseProgress): Promise<Course | ResumeRefusal> {
  if (mark === undefined) return englishCourse;
  const id = [...(await layoutsFor(mark)).flatMap(courseIdsOn), ...SCHEME_NAMES]
    .map((known) => idInLanguage(known, languageOfMark(mark)))
    .find((known) => markOfCourse(known) === mark);
  const course = id === undefined ? unknown(mark) : await loadCourse(id);
  if (course instanceof Refusal || stars.length <= course.lessons.length)
    return course;
  return lacksWords(course)
    ? new Refusal({ code: "layout-unfetched", layout: course.layout.id })
    : MISCOPIED;
}

/** A mark may also be that of a language and a layout which have no journey. English is first, so that a later language never takes an older code. */
async function journeyMarked(mark: number): Promise<Journey | ResumeRefusal> {
  const layouts = await layoutsFor(mark);
  for (const language of journeyLanguages())
    for (const id of layouts) {
      if (markOfJourney(language, id) !== mark) continue;
      const layout = await loadLayout(idInLanguage(id, language));
      if (layout instanceof Refusal) return layout;
      const journey = layout.id === id && journeyOn(layout);
      if (journey) return journey;
    }
  return unknown(mark);
}

async function resumeJourney(
  progress: JourneyProgress,
): Promise<string | ResumeRefusal> {
  const journey = await journeyMarked(progress.mark);
  if (journey instanceof Refusal) return journey;
  const { layout } = journey;

  const before = await loadStanding(journey);
  keepStars(journey.id, starsRestored(journey, before, progress));
  // An old card takes nobody back.
  const isNew = before.stars.size === 0 && !before.isStartChosen;
  const isOnward = isNew || progress.place > stepsBehind(journey, before);
  if (isOnward)
    await chooseStart(journey, {
      index: progress.place,
      looksAtKeys: progress.looksAtKeys,
    });
  rememberPlace({
    version: FORMAT_VERSION,
    kind: "lesson",
    course: journey.id,
    lesson: "",
  });
  changeSettings({
    layout: layout.id,
    language: layout.language ?? "",
    hands: "both",
  });
  return journeyHref();
}

/** Restores a code's stars, place, layout, language and hands, and gives the address of its course. */
export async function resumeFrom(
  code: string,
): Promise<string | ResumeRefusal> {
  const travelled = readJourneyCode(code);
  if (travelled) return resumeJourney(travelled);
  const progress = readResumeCode(code, englishCourse.lessons.length);
  if (progress instanceof Refusal) return progress;
  const course = await courseOf(progress);
  if (course instanceof Refusal) return course;
  addStars(completionsOf(course, progress, profileId()));
  const lesson =
    (course.lessons[progress.place] ?? course.lessons.at(-1))?.id ?? "";
  rememberPlace({
    version: FORMAT_VERSION,
    kind: "lesson",
    course: course.id,
    lesson,
  });
  const { id, language = "", oneHand } = course.layout;
  if (!course.scheme)
    changeSettings({ layout: id, language, hands: oneHand?.side ?? "both" });

  return course.scheme ? courseHref(course) : "#/courses";
}
