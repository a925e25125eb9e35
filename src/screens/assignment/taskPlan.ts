import { typingPlan, type TypingPlan } from "../../activities/typing/plan";
import {
  completionOf,
  freshText,
} from "../../activities/typing/plans/lessonPlan";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { byPlace } from "../../browser/keys/byPlace";
import { loadJournals, loadStars } from "../../browser/storage/history";
import { lastPlace } from "../../browser/storage/lastPlace";
import { loadCourse } from "../../content/courses";
import { englishCourse } from "../../content/english/course";
import { us } from "../../content/layouts/us";
import {
  tasksOf,
  titleOf,
  type Assignment,
  type SetTask,
} from "../../engine/assignments/assignment";
import { resumable } from "../../engine/assignments/work";
import {
  nextLesson,
  type Course,
  type Lesson,
} from "../../engine/courses/course";
import type { RoundSummary } from "../../engine/history/formats";
import { FORMAT_VERSION } from "../../engine/history/version";
import { Refusal } from "../../engine/refusal";

export interface PlannedTask {
  readonly index: number;
  readonly task: SetTask;
  readonly plan: TypingPlan;
  readonly lesson: Lesson | undefined;
}

/** A longer link would crowd out the other small records. */
const LONGEST_WAY_BACK = 20_000;

async function courseOf(task: SetTask): Promise<Course> {
  if (task.kind === "course") return ownCourse();
  const course = await loadCourse(task.course ?? englishCourse.id);
  if (course instanceof Refusal) throw new Error(course.message);
  return course;
}

/** Someone who has passed every lesson goes back to the one with the fewest stars. */
async function lessonOf(
  course: Course,
  task: SetTask,
): Promise<Lesson | undefined> {
  if (task.kind === "typing")
    return course.lessons.find(({ id }) => id === task.lesson);
  const stars = await loadStars(course.id);
  const starsOf = ({ id }: Lesson): number => stars.get(id) ?? 0;
  return (
    nextLesson(course, stars, lastPlace()) ??
    course.lessons.toReversed().sort((a, b) => starsOf(a) - starsOf(b))[0]
  );
}

async function carriedOn(
  plan: TypingPlan,
  { id, revision, startedAt, day }: RoundSummary,
): Promise<TypingPlan> {
  const [journal] = await loadJournals([id]);
  if (journal?.activity !== "typing") return plan;
  return {
    ...plan,
    log: resumable(journal.log),
    stamp: { id, revision, startedAt, day },
  };
}

export async function planTask(
  assignment: Assignment,
  filing: NonNullable<RoundSummary["assignment"]>,
  halfDone: RoundSummary | undefined,
): Promise<PlannedTask | undefined> {
  const task = tasksOf(assignment)[filing.task];
  if (task === undefined) return undefined;
  const course = await courseOf(task);
  const lesson = await lessonOf(course, task);
  const own = task.kind === "course" ? lesson : undefined;
  const { blur, keyboard } = assignment;
  const href = location.hash;
  const set = typingPlan({
    passage: own ? freshText(course, own) : task.passage,
    layout: task.kind === "course" || task.layout ? course.layout : undefined,
    rule: own?.rule ?? task.rule,
    blur,
    keyboard: keyboard === "own" ? undefined : keyboard,
    seconds: task.kind === "typing" ? task.seconds : undefined,
    intro: lesson?.intro,
    isUnpaced: lesson?.unit.isUnpaced,
    source: lesson
      ? { kind: "lesson", course: course.id, lesson: lesson.id }
      : { kind: "assignment" },
    completes: lesson && completionOf(course, lesson),
    title: own?.title ?? task.title,
    assignment: filing,
    wayBack:
      href.length > LONGEST_WAY_BACK
        ? undefined
        : {
            version: FORMAT_VERSION,
            kind: "text",
            caption: "Your assignment",
            title: titleOf(assignment),
            href,
          },
  });
  const plan =
    task.kind === "typing" && task.byPlace
      ? { ...set, emulate: byPlace(us) }
      : set;
  return {
    index: filing.task,
    task,
    lesson,
    plan: halfDone ? await carriedOn(plan, halfDone) : plan,
  };
}
