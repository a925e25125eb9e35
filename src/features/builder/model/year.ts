import { goalSpeed, type AgeBand } from "../../../core/journey/ages";
import {
  LAND_IDS,
  STEPS_IN_A_LAND,
  type LandId,
} from "../../../core/journey/lands";
import {
  stemOf,
  weekIn,
  WEEKS_IN_A_YEAR,
  type CheckNumber,
} from "../../../core/yearIds";
import type { Assignment } from "../../assignments/model/assignment";

export const PLAN_AGES = ["7-10", "11-13", "14-17"] as const;
export type PlanAge = (typeof PLAN_AGES)[number];

interface Sittings {
  readonly times: number;
  /** Of typing. The games between come on top. */
  readonly minutes: number;
}

/** Each comes to about half a land a week, at its band's speed. */
export const SITTINGS: Readonly<Record<PlanAge, Sittings>> = {
  "7-10": { times: 3, minutes: 15 },
  "11-13": { times: 2, minutes: 17 },
  "14-17": { times: 2, minutes: 15 },
};

export const CHECK_WEEKS: Readonly<Record<CheckNumber, number>> = {
  1: 1,
  2: WEEKS_IN_A_YEAR / 2,
  3: WEEKS_IN_A_YEAR,
};

const WEEKS_IN_A_LAND = WEEKS_IN_A_YEAR / LAND_IDS.length;
const CHECK_SECONDS = 120;
const PERCENT_RIGHT = { first: 85, last: 94 } as const;
/** Shares of the third star's speed. A target is for everyone, and is judged on a whole week's typing. */
const PACE = { usual: 0.65, slowed: 0.5 } as const;
const LAND_OF_THE_LAST_LETTERS: LandId = "caves";
/** Numbers, symbols, copying, and no keyboard. */
const SLOW_LANDS: readonly LandId[] = ["dunes", "city", "library", "summit"];

/** An adult's speeds are the oldest band's. */
export function planAgeFor(age: AgeBand | undefined): PlanAge {
  return age === "adult" ? "14-17" : (age ?? "7-10");
}

export function landAtStep(step: number): LandId {
  return LAND_IDS[Math.floor((step - 1) / STEPS_IN_A_LAND)] ?? "summit";
}

function firstStepOf(week: number): number {
  return ((week - 1) * STEPS_IN_A_LAND) / WEEKS_IN_A_LAND + 1;
}

export function landOfWeek(week: number): LandId {
  return landAtStep(firstStepOf(week));
}

function targetsOf(week: number, age: PlanAge): Assignment["targets"] {
  const { first, last } = PERCENT_RIGHT;
  const along = (week - 1) / (WEEKS_IN_A_YEAR - 1);
  const accuracy = Math.round(first + along * (last - first)) / 100;
  const land = landOfWeek(week);
  const place = LAND_IDS.indexOf(land);
  if (place <= LAND_IDS.indexOf(LAND_OF_THE_LAST_LETTERS)) return { accuracy };
  const goal = goalSpeed(age, place / (LAND_IDS.length - 1));
  const pace = SLOW_LANDS.includes(land) ? PACE.slowed : PACE.usual;
  return { wpm: Math.round(goal * pace), accuracy };
}

export type PlannedWork = Pick<Assignment, "steps" | "targets"> &
  Partial<Pick<Assignment, "rule" | "blur" | "keyboard">>;

export function weekWork(
  week: number,
  age: PlanAge,
  language?: string,
): PlannedWork {
  const { times, minutes } = SITTINGS[age];
  return {
    targets: targetsOf(week, age),
    steps: Array.from({ length: times }, () => ({
      kind: "course",
      minutes,
      ...(language && { language }),
      journey: { age, from: firstStepOf(week) },
    })),
  };
}

/** Nothing is left to the pupil's settings, which may change between one check and the next. */
export function checkWork(text: string, language?: string): PlannedWork {
  return {
    rule: "strict",
    blur: "pause",
    keyboard: "shown",
    targets: {},
    steps: [
      {
        kind: "test",
        seconds: CHECK_SECONDS,
        ...(language && { language }),
        text,
      },
    ],
  };
}

function ageOf({ steps }: Assignment): PlanAge | undefined {
  const [age] = steps.flatMap((step) =>
    step.kind === "course" ? (step.journey?.age ?? []) : [],
  );
  return age && planAgeFor(age);
}

/** The band of the first week among these. */
export function ageInUse(kept: readonly Assignment[]): PlanAge {
  const week = kept.find(({ id }) => weekIn(id) !== undefined);
  return planAgeFor(week && ageOf(week));
}

/** By their stems, the ids of the checks and of this band's weeks. Of two, the earlier in the list is taken. */
export function usedAmong(
  kept: readonly Assignment[],
  age: PlanAge,
): Map<string, string> {
  return new Map(
    kept
      .filter((one) => stemOf(one.id) && (ageOf(one) ?? age) === age)
      .map(({ id }) => [stemOf(id), id] as const)
      .reverse(),
  );
}

/** The first unused one after the last week that is used, so that what was skipped stays behind. */
export function nextUnused<Item extends { readonly stem: string }>(
  plan: readonly Item[],
  used: ReadonlyMap<string, string>,
): Item | undefined {
  const last = plan.findLastIndex(
    ({ stem }) => weekIn(stem) !== undefined && used.has(stem),
  );
  return plan.slice(last + 1).find(({ stem }) => !used.has(stem));
}
