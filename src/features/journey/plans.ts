import { FORMAT_VERSION } from "../../core/history/version";
import type { LastPlace } from "../../core/history/lastPlace";
import { ITINERARY } from "../../core/journey/itinerary";
import { stepsOf, type Journey, type Step } from "../../core/journey/journey";
import type { OpeningName } from "../../core/journey/kinds";
import { LAND_IDS, STEPS_IN_A_LAND } from "../../core/journey/lands";
import {
  stepFor,
  TRIAL_SECONDS,
  type Trial,
} from "../../core/journey/placement";
import { isShortCut, keysMet } from "../../core/journey/standing";
import {
  repairText,
  stepPassage,
  type TextOrder,
} from "../../core/journey/stepText";
import { barIn, lengthFor, verdictOn } from "../../core/journey/verdict";
import { toPassage } from "../../core/typing/passage";
import { stepTitle } from "../../i18n/steps";
import { freshRandom } from "../../platform/chance";
import type { Filing } from "../../play/game/plan";
import { typingPlan, type TypingPlan } from "../../play/typing/plan";
import { t } from "@lingui/core/macro";
import type { ArcadeStep } from "../arcade/model/formats";
import { gameOf } from "./model/gameOf";
import type { Outing, Sitting } from "./storage/outing";
import { strokeFor } from "../../core/layouts/layout";

/** What is shown before a step: a land's part of the story, or a lesson in technique. */
export type Scene = "arrival" | OpeningName;

/** One go at a step. */
export type Turn = Readonly<
  | { kind: "typed"; step: Step; plan: TypingPlan }
  | { kind: "game"; step: Step; game: ArcadeStep; filing: Filing }
>;

const NO_TASK = 9999;
const MOST_KEYS_TO_FIND = 3;
/** A trial must outlast the quickest typist. */
const TRIAL_LENGTH = 700;

function orderFor(step: Step, { traveller, texts, seen }: Outing): TextOrder {
  const { journey, standing, goes } = traveller;
  return {
    journey,
    texts,
    seen,
    length: lengthFor(step, traveller),
    isAgain: standing.stars.has(step.id) || goes.some((go) => go.step === step),
    random: freshRandom(),
  };
}

function wayBackTo({ id }: Journey, step: Step): LastPlace {
  return {
    version: FORMAT_VERSION,
    kind: "lesson",
    course: id,
    lesson: step.id,
  };
}

/** Of too many, those that take Shift or an accent key are the last to be left out. */
function keysToFind({ teaches }: Step, { layout }: Journey): string[] {
  const isPlain = (key: string): number => {
    const { shift, altGr, first } = strokeFor(layout, key) ?? {};
    return Number(![shift, altGr, first].some(Boolean));
  };
  const kept = teaches
    .toSorted((a, b) => isPlain(a) - isPlain(b))
    .slice(0, MOST_KEYS_TO_FIND);
  return teaches.filter((key) => kept.includes(key));
}

/** The keys to find before the clock starts. A check that is taken early shows those that it would skip. */
function introOf(
  step: Step,
  { traveller: { journey, standing } }: Outing,
): readonly string[] {
  const met = keysMet(journey, standing);
  const keys = isShortCut(journey, standing, step)
    ? stepsOf(journey, step.land)
        .flatMap(({ teaches }) => teaches.slice(0, 2))
        .filter((key) => !met.has(key))
    : keysToFind(step, journey);
  return step.index === 0 ? [...keys, " "] : keys;
}

/** What every typed round of a step shares. */
function termsOf(
  step: Step,
  { traveller: { journey, age } }: Outing,
  sitting?: Sitting,
): Omit<Parameters<typeof typingPlan>[0], "passage" | "title" | "source"> {
  const { manner } = ITINERARY[step.land];
  return {
    wayBack: wayBackTo(journey, step),
    ...sitting?.terms,
    assignment: sitting?.assignment,
    layout: journey.layout,
    rule:
      barIn(step.land, age).rule ??
      (manner === "copied" ? "strict" : sitting?.terms.rule),
    isUnpaced:
      LAND_IDS.indexOf(step.land) < LAND_IDS.indexOf("jungle") ||
      manner === "copied",
  };
}

export function turnAt(
  step: Step,
  outing: Outing,
  sitting: Sitting | undefined,
  hasIntro: boolean,
): Turn {
  const { traveller, texts } = outing;
  const { journey } = traveller;
  const order = orderFor(step, outing);
  const game = gameOf(step, order.length);
  if (game) {
    // A game is no part of what is handed in. A guest's is filed only so that it is not the owner's.
    const assignment = sitting?.isGuests
      ? { ...sitting.assignment, task: NO_TASK }
      : undefined;
    const wayBack = sitting ? sitting.terms.wayBack : wayBackTo(journey, step);
    return {
      kind: "game",
      step,
      game,
      filing: { title: stepTitle(step), wayBack, assignment },
    };
  }

  const { manner } = ITINERARY[step.land];
  const plan = typingPlan({
    ...termsOf(step, outing, sitting),
    ...(manner === "unaided" && { keyboard: "hidden" }),
    passage: stepPassage(step, order),
    intro: hasIntro ? introOf(step, outing) : [],
    source: { kind: "lesson", course: journey.id, lesson: step.id },
    title:
      texts.tale[step.land].pages[step.page ?? -1]?.title ?? stepTitle(step),
    completes(tally) {
      const { isComplete, stars } = verdictOn(traveller, step, tally);
      return isComplete && !sitting?.isGuests
        ? { course: journey.id, lesson: step.id, stars }
        : undefined;
    },
  });
  // Here the marker is the lesson, whatever the setting.
  const setup =
    manner === "paced"
      ? { ...plan.setup, goal: { kind: "adaptive" } as const }
      : plan.setup;
  return {
    kind: "typed",
    step,
    plan: { ...plan, setup, seeksRace: plan.seeksRace && manner !== "paced" },
  };
}

export function scenesBefore(
  step: Step,
  { traveller: { standing } }: Outing,
): Scene[] {
  const isArrival =
    step.index % STEPS_IN_A_LAND === 0 && !standing.stars.has(step.id);
  return [
    ...(isArrival ? (["arrival"] as const) : []),
    ...(step.opening ? [step.opening] : []),
  ];
}

/** A short round on the keys that failed a step, with the keyboard to help. */
export function repairPlan(
  step: Step,
  missed: readonly string[],
  outing: Outing,
  sitting: Sitting | undefined,
): TypingPlan {
  return typingPlan({
    ...termsOf(step, outing, sitting),
    passage: toPassage(repairText(step, missed, orderFor(step, outing))),
    intro: missed,
    rule: "strict",
    keyboard: "shown",
    isUnpaced: true,
    source: {
      kind: "lesson",
      course: outing.traveller.journey.id,
      lesson: `${step.id}-repair`,
    },
    title: t`A little practice`,
  });
}

export function trialPlan(trial: Trial, outing: Outing): TypingPlan {
  const { journey } = outing.traveller;
  const step = stepFor(journey, trial);
  return typingPlan({
    passage: stepPassage(step, {
      ...orderFor(step, outing),
      length: TRIAL_LENGTH,
    }),
    layout: journey.layout,
    rule: "strict",
    keyboard: "hidden",
    seconds: TRIAL_SECONDS,
    isUnpaced: true,
    source: { kind: "lesson", course: journey.id, lesson: "placement" },
    title: t`Find your place`,
  });
}
