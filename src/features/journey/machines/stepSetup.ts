import { assertEvent, assign, fromPromise, setup } from "xstate";
import {
  stepNamed,
  type Journey,
  type Step,
} from "../../../core/journey/journey";
import { placeOn } from "../../../core/journey/standing";
import { stepToPolish } from "../../../core/journey/verdict";
import { stage } from "../../../platform/actors/stage";
import { keepStars } from "../../../platform/storage/history";
import { keepStart } from "../../../play/journey/ownJourney";
import {
  isCompletion,
  type RoundEndedNews,
} from "../../../play/typing/exerciseMachine";
import type { TypingPlan } from "../../../play/typing/plan";
import { endingOf, type Ending } from "../ending";
import {
  repairPlan,
  scenesBefore,
  turnAt,
  type Scene,
  type Turn,
} from "../plans";
import { loadOuting, type Outing, type Sitting } from "../storage/outing";

export interface StepInput {
  readonly journey: Journey;
  /** Left out, it is the learner's next. */
  readonly id?: string;
  readonly sitting?: Sitting;
}

/** What is on the screen, once the learner's standing has been read. */
export interface Visit {
  readonly outing: Outing;
  readonly turn: Turn;
  readonly scenes: readonly Scene[];
  /** When the turn began, and how much time had been spent by then. */
  readonly since: number;
  readonly spentBefore: number;
  readonly ending?: Ending;
  readonly repair?: TypingPlan;
}

interface StepContext extends StepInput {
  readonly visit?: Visit;
}

type StepEvent =
  | RoundEndedNews
  | { type: "sceneDone" | "again" | "repair" | "readOn" }
  | { type: "go"; step: Step };

export function visitIn({ visit }: StepContext): Visit {
  if (visit === undefined) throw new Error("The standing has not been read");
  return visit;
}

function visitTo(
  step: Step,
  outing: Outing,
  { sitting }: StepContext,
  isFirstGo: boolean,
): Visit {
  return {
    outing,
    turn: turnAt(step, outing, sitting, isFirstGo),
    scenes: isFirstGo ? scenesBefore(step, outing) : [],
    since: Date.now(),
    spentBefore: outing.spent,
  };
}

/** The outing, with the text that is on the screen among those seen. */
function outingAfter({ outing, turn }: Visit): Outing {
  return turn.kind === "typed"
    ? { ...outing, seen: [turn.plan.setup.passage.text, ...outing.seen] }
    : outing;
}

function stepFor(
  { journey, id }: StepContext,
  { traveller }: Outing,
): Step | undefined {
  return id === undefined
    ? (placeOn(journey, traveller.standing) ?? stepToPolish(traveller))
    : stepNamed(journey, id);
}

function changed(
  context: StepContext,
  change: Partial<Visit>,
): Pick<StepContext, "visit"> {
  return { visit: { ...visitIn(context), ...change } };
}

export const stepSetup = setup({
  types: {
    input: {} as StepInput,
    context: {} as StepContext,
    events: {} as StepEvent,
  },
  actors: {
    stage,
    loadOuting: fromPromise<Outing, StepInput>(({ input }) =>
      loadOuting(input.journey, input.sitting),
    ),
  },
  guards: {
    isFound: ({ context }, outing: Outing) =>
      stepFor(context, outing) !== undefined,
    hasNoScene: ({ context }) => visitIn(context).scenes.length === 0,
    isCompletion: ({ event }) =>
      event.type === "round.ended" && isCompletion(event),
    needsRepair: ({ context }) =>
      Boolean(visitIn(context).ending?.missed.length),
    finishedLand: ({ context }) =>
      Boolean(visitIn(context).ending?.finishesLand),
  },
  actions: {
    arrive: assign(({ context }, outing: Outing) => {
      const step = stepFor(context, outing);
      return { visit: step && visitTo(step, outing, context, true) };
    }),
    goOn: assign(({ context }, step: Step) => ({
      visit: visitTo(step, outingAfter(visitIn(context)), context, true),
    })),
    planAfresh: assign(({ context }) => {
      const visit = visitIn(context);
      return {
        visit: visitTo(visit.turn.step, outingAfter(visit), context, false),
      };
    }),
    dropScene: assign(({ context }) =>
      changed(context, { scenes: visitIn(context).scenes.slice(1) }),
    ),
    planRepair: assign(({ context }) => {
      const { turn, ending, outing } = visitIn(context);
      return changed(context, {
        repair: repairPlan(
          turn.step,
          ending?.missed ?? [],
          outing,
          context.sitting,
        ),
        spentBefore: outing.spent,
      });
    }),
    /** A sitting asks for typing, so its games are extra. */
    countTime: assign(({ context, event }) => {
      assertEvent(event, "round.ended");
      const { outing } = visitIn(context);
      const isCounted =
        !context.sitting || event.round.plan.activity.name === "typing";
      return changed(context, {
        outing: {
          ...outing,
          spent: outing.spent + (isCounted ? event.round.clock.banked : 0),
        },
      });
    }),
    judge: assign(({ context, event }) => {
      assertEvent(event, "round.ended");
      const { outing, turn } = visitIn(context);
      const ending = endingOf(outing, turn, event.round);
      return changed(context, {
        ending,
        outing: { ...outing, traveller: ending.traveller },
      });
    }),
    /** A typed step's stars are saved with its round. */
    keepResult({ context }): void {
      const { turn, ending, outing } = visitIn(context);
      if (ending === undefined || context.sitting?.isGuests) return;
      if (outing.isNewStart)
        keepStart(context.journey, outing.traveller.standing.start);
      if (turn.kind === "game")
        keepStars(context.journey.id, [[turn.step.id, ending.stars]]);
    },
  },
});
