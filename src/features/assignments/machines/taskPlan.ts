import type { Journey } from "../../../core/journey/journey";
import { freshId } from "../../../platform/chance";
import { ownJourney } from "../../../play/journey/ownJourney";
import type { Sitting } from "../../journey/storage/outing";
import { t } from "@lingui/core/macro";
import type { Filing } from "../../../play/game/plan";
import { typingPlan, type TypingPlan } from "../../../play/typing/plan";
import { layoutForEnglish } from "../../../play/typing/ownKeyboard";
import { asProse } from "../../../play/typing/plans/asProse";
import { completionOf, freshText } from "../../../play/typing/plans/lessonPlan";
import { ownCourse } from "../../../play/typing/plans/ownCourse";
import { byPlace } from "../../../platform/keys/byPlace";
import { loadJournals, loadStars } from "../../../platform/storage/history";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { loadCourse } from "../../../platform/loadCourse";
import { englishCourse } from "../../../core/content/english/course";
import { us } from "../../../core/content/layouts/us";
import { tasksOf, type Assignment, type SetTask } from "../model/assignment";
import type { WorkRound } from "../model/work";
import {
  nextLesson,
  type Course,
  type Lesson,
} from "../../../core/courses/course";
import type { LastPlace } from "../../../core/history/lastPlace";
import { FORMAT_VERSION } from "../../../core/history/version";
import { Refusal } from "../../../core/refusal";
import type { GameStep } from "../../../core/games/game";
import { resumable } from "../../../core/round/log";
import type { AssignmentProgress } from "../storage/progress";
import { titleOf, titleOfTask } from "../view/titles";
import { lessonTitle } from "../../../i18n/lessons";
import { partsOfId } from "../../../core/layouts/inLanguage";
import { toPassage } from "../../../core/typing/passage";
import { spelledFor } from "../../../core/layouts/spelledFor";
import { dropPutOffGuess } from "../../../platform/storage/guessed";
import { loadProseLayout } from "../../jobs/storage/proseLayout";

export interface TaskOrder {
  readonly progress: AssignmentProgress;
  readonly task: number;
  readonly isFresh: boolean;
}

export interface PlannedTask {
  readonly index: number;
  readonly task: SetTask;
  readonly plan: TypingPlan;
  readonly lesson: Lesson | undefined;
}

export interface PlannedGame {
  readonly index: number;
  readonly step: GameStep;
  readonly filing: Filing;
}

export interface PlannedSitting {
  readonly index: number;
  /** Tells it from every other plan, as a React key. */
  readonly key: string;
  readonly journey: Journey;
  readonly sitting: Sitting;
}

export type Planned = PlannedTask | PlannedGame | PlannedSitting;

type Stars = ReadonlyMap<string, number>;
type TypedTask = Exclude<SetTask, { readonly kind: "game" }>;

/** A longer link would crowd out the other small records. */
const LONGEST_WAY_BACK = 20_000;

async function courseOf(task: TypedTask): Promise<Course | Refusal> {
  return task.kind === "course"
    ? ownCourse()
    : loadCourse(task.course ?? englishCourse.id);
}

/** Nobody has said what language a teacher's own text is in. */
function isInEnglish({
  title,
  language,
  lesson,
  course,
}: Extract<TypedTask, { readonly kind: "typing" }>): boolean {
  return lesson === undefined
    ? language === undefined && (title.of === "test" || title.of === "prose")
    : course === undefined;
}

/** Someone who has passed every lesson goes back to the one with the fewest stars. */
async function lessonOf(
  course: Course,
  task: TypedTask,
  guestsStars: Stars | undefined,
): Promise<Lesson | undefined> {
  if (task.kind === "typing")
    return course.lessons.find(({ id }) => id === task.lesson);
  const stars = guestsStars ?? (await loadStars(course.id));
  const starsOf = ({ id }: Lesson): number => stars.get(id) ?? 0;
  return (
    nextLesson(course, stars, guestsStars ? undefined : lastPlace()) ??
    course.lessons.toReversed().sort((a, b) => starsOf(a) - starsOf(b))[0]
  );
}

/** What a plan needs to carry a half-done round on. */
async function carryingOn(
  halfDone: WorkRound | undefined,
): Promise<Pick<Filing, "log" | "stamp">> {
  if (halfDone === undefined) return {};
  const { id, revision, startedAt, day, lastDay, restored, tags } = halfDone;
  const [journal] = await loadJournals([id]);
  return journal && "log" in journal
    ? {
        log: resumable(journal.log),
        stamp: { id, revision, startedAt, day, lastDay, restored, tags },
      }
    : {};
}

function wayBackTo(assignment: Assignment): LastPlace | undefined {
  const href = location.hash;
  if (href.length > LONGEST_WAY_BACK) return undefined;
  return {
    version: FORMAT_VERSION,
    kind: "text",
    caption: t`Your assignment`,
    title: titleOf(assignment),
    href,
  };
}

/** A guest goes by the stars of their own work, and adds none to the profile's. */
export async function planTask({
  progress,
  task: index,
  isFresh,
}: TaskOrder): Promise<Planned | Refusal> {
  const { assignment, work, key, isGuests, stars } = progress;
  const task = tasksOf(assignment)[index];
  if (task === undefined) throw new RangeError(`There is no task ${index}`);
  const [filing, title] = [{ key, task: index }, titleOfTask(task, assignment)];
  const wayBack = wayBackTo(assignment);
  const { blur, keyboard: asked } = assignment;
  const keyboard = asked === "own" ? undefined : asked;
  // A later guess would put the stars that they earn here out of sight.
  if (task.kind === "course" || (task.kind === "typing" && task.lesson))
    dropPutOffGuess();
  // A pupil whose keyboard or hands have no journey does their own course.
  const journey = ownJourney();
  if (task.kind === "course" && task.journey && journey) {
    const { minutes, rule } = task;
    const terms = { rule, blur, keyboard, wayBack };
    const sitting = {
      ...task.journey,
      minutes,
      assignment: filing,
      isGuests,
      terms,
    };
    return { index, key: freshId(), journey, sitting };
  }
  const earlier = await carryingOn(isFresh ? undefined : work[index]?.halfDone);
  if (task.kind === "game")
    return {
      index,
      step: task.step,
      filing: { ...earlier, title, assignment: filing, wayBack },
    };
  const course = await courseOf(task);
  if (course instanceof Refusal) return course;
  const lesson = await lessonOf(course, task, isGuests ? stars : undefined);
  const own = task.kind === "course" ? lesson : undefined;
  const forProse =
    task.kind === "typing" ? await loadProseLayout(task.language) : undefined;
  const passage = own ? freshText(course, own) : task.passage;
  const usual = typingPlan({
    passage: forProse ? toPassage(spelledFor(forProse, passage.text)) : passage,
    layout:
      task.kind === "course" || task.layout
        ? course.layout
        : (forProse ?? (isInEnglish(task) ? layoutForEnglish() : undefined)),
    rule: own?.rule ?? task.rule,
    blur,
    keyboard,
    seconds: task.kind === "typing" ? task.seconds : undefined,
    intro: lesson?.intro,
    isUnpaced: lesson?.unit.isUnpaced,
    source: lesson
      ? { kind: "lesson", course: course.id, lesson: lesson.id }
      : { kind: "assignment" },
    completes: lesson && !isGuests ? completionOf(course, lesson) : undefined,
    title: own ? lessonTitle(own) : title,
    assignment: filing,
    wayBack,
  });
  const set =
    task.kind === "typing" && task.prose ? asProse(usual, task.prose) : usual;
  // A layout without the language's script has given way to one that has it.
  const isBorrowed = (id = ""): boolean =>
    id.includes("@") && partsOfId(id)[0] !== course.layout.id;
  const plan =
    task.kind === "typing" && (task.byPlace || isBorrowed(task.layout))
      ? { ...set, emulate: byPlace(us) }
      : set;
  return { index, task, lesson, plan: { ...plan, ...earlier } };
}
