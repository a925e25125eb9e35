import { plural, t } from "@lingui/core/macro";
import {
  CHECKS,
  checkStem,
  weekStem,
  type CheckNumber,
} from "../../../../core/yearIds";
import { ageNames } from "../../../../i18n/ages";
import { checkNames } from "../../../../i18n/checks";
import { landTitle } from "../../../../i18n/lands";
import { teaching } from "../../../../i18n/teaching";
import type { Assignment } from "../../../assignments/model/assignment";
import { newAssignment } from "../../../assignments/storage/usualForm";
import { checkText } from "../../content/checkTexts";
import { CHECK_WORDINGS, WEEKS, type Wording } from "../../content/year";
import {
  CHECK_WEEKS,
  checkWork,
  landOfWeek,
  PLAN_AGES,
  SITTINGS,
  weekWork,
  type PlanAge,
  type PlannedWork,
} from "../../model/year";
import { teachersLanguage } from "../../storage/teachersLanguage";
import { ownKeyboard } from "../../../../play/typing/ownKeyboard";
import { withoutIsolates } from "../../../../core/isolates";

/** A week or a check, in the teacher's language. */
export interface PlanItem extends Wording {
  /** What its assignment's id starts with. */
  readonly stem: string;
  readonly week: number;
  readonly title: string;
  /** A check has none. */
  readonly land?: string;
  readonly sittings: string;
  readonly work: PlannedWork;
}

function translated({ note, aim, show, watch }: Wording): Wording {
  return {
    note: teaching(note),
    aim: teaching(aim),
    show: teaching(show),
    watch: teaching(watch),
  };
}

function checkItem(check: CheckNumber): PlanItem {
  return {
    ...translated(CHECK_WORDINGS[check]),
    stem: checkStem(check),
    week: CHECK_WEEKS[check],
    title: checkNames()[check],
    sittings: t`${{ minutes: 2 }}-minute test`,
    work: checkWork(
      checkText(check, ownKeyboard.get()?.common?.words),
      teachersLanguage(),
    ),
  };
}

/** In the order of teaching: the first check comes before its week, and the others after theirs. */
export function planFor(age: PlanAge): PlanItem[] {
  const { times, minutes } = SITTINGS[age];
  return WEEKS.flatMap((wording, at) => {
    const week = at + 1;
    const own: PlanItem = {
      ...translated(wording),
      stem: weekStem(week),
      week,
      title: t`Week ${week}: ${{ title: teaching(wording.title) }}`,
      land: landTitle(landOfWeek(week)),
      sittings: t`${times} × ${minutes} min`,
      work: weekWork(week, age, teachersLanguage()),
    };
    const checks = CHECKS.filter((one) => CHECK_WEEKS[one] === week).map(
      checkItem,
    );
    return week === 1 ? [...checks, own] : [own, ...checks];
  });
}

export function assignmentFor(
  { stem, title, note, work }: PlanItem,
  ending: string,
): Assignment {
  return {
    ...newAssignment(stem + ending),
    title: withoutIsolates(title),
    note,
    ...work,
  };
}

export function planAgeOptions(): (readonly [PlanAge, string])[] {
  return PLAN_AGES.map((age) => [age, ageNames()[age]]);
}

/** A plan cannot know what each pupil types. */
export function otherLanguagesInWords(): string {
  return t`The Journey is in English, French, German, Italian, Portuguese, Russian and Spanish. Pupils who type another language spend those minutes on its short course.`;
}

export function sittingsInWords(age: PlanAge): string {
  const { times, minutes } = SITTINGS[age];
  return t`Each week is ${plural(times, { one: "# sitting", other: "# sittings" })} of ${plural(minutes, { one: "# minute’s", other: "# minutes’" })} typing on the Journey, with every pupil at their own place. Allow 2 minutes more for its games.`;
}
