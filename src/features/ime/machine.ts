import {
  assign,
  enqueueActions,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
} from "xstate";
import { stage } from "../../platform/actors/stage";
import { holdEnter } from "../../play/game/holdEnter";
import {
  gamePlan,
  type Filing,
  type GamePlan,
  type RoundOf,
} from "../../play/game/plan";
import type { ImeContent } from "./model/formats";
import { imeGame } from "./model/rules";
import type { Writing } from "./model/writing";

export type ImePlan = GamePlan<ImeContent, Writing>;
export type ImeRound = RoundOf<ImePlan>;

/** Enter also commits, so one this soon after the end was not meant to skip the result. */
const SETTLING_TIME = 1500;

interface Booking {
  /** It is asked again for each go. */
  readonly deal: () => ImeContent;
  readonly filing: Filing;
  /** The flow that set it, if any, which hears of the round's end as if the round were its own. */
  readonly owner?: AnyActorRef;
}

function planFor({ deal, filing }: Booking): ImePlan {
  return gamePlan(imeGame, deal(), filing);
}

/** One test, go after go. */
export const imeMachine = setup({
  types: {
    input: {} as Booking,
    context: {} as Booking & { readonly plan: ImePlan },
    events: {} as
      | { type: "round.ended"; round: Pick<ImeRound, "outcome"> }
      | { type: "again" },
  },
  actors: { stage, holdEnter },
  delays: { settled: SETTLING_TIME },
  guards: {
    isComplete: ({ event }) =>
      event.type === "round.ended" && event.round.outcome !== "interrupted",
  },
  actions: {
    planAfresh: assign({ plan: ({ context }) => planFor(context) }),
    tellOwner: enqueueActions(({ context: { owner }, event, enqueue }) => {
      if (owner) enqueue.sendTo(owner, event);
    }),
  },
}).createMachine({
  id: "ime",
  context: ({ input }) => ({ ...input, plan: planFor(input) }),
  invoke: { id: "stage", src: "stage" },
  on: {
    again: { target: ".open", actions: "planAfresh" },
    "round.ended": [
      { guard: "isComplete", target: ".settling", actions: "tellOwner" },
      { actions: "tellOwner" },
    ],
  },
  initial: "open",
  states: {
    open: {},
    settling: { invoke: { src: "holdEnter" }, after: { settled: "open" } },
  },
});

export type ImeActor = ActorRefFrom<typeof imeMachine>;
