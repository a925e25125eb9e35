import { assign, setup, type ActorRefFrom } from "xstate";
import { stage } from "../../platform/actors/stage";
import { freshNumber } from "../../platform/chance";
import { holdEnter } from "../../play/game/holdEnter";
import {
  gamePlan,
  type Filing,
  type GamePlan,
  type RoundOf,
} from "../../play/game/plan";
import { contentFor } from "./model/content";
import type { ImeContent, Order } from "./model/formats";
import { imeGame } from "./model/rules";
import type { Writing } from "./model/writing";

export type ImePlan = GamePlan<ImeContent, Writing>;
export type ImeRound = RoundOf<ImePlan>;

/** Enter also commits, so one this soon after the end was not meant to skip the result. */
const SETTLING_TIME = 1500;

export interface Booking {
  readonly order: Order;
  readonly words: readonly string[];
  /** Left out, each go has a fresh text. */
  readonly seed?: number;
  readonly filing: Filing;
}

function planFor({ order, words, seed, filing }: Booking): ImePlan {
  const content = contentFor(order, words, seed ?? freshNumber());
  return gamePlan(imeGame, content, filing);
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
  actions: { planAfresh: assign({ plan: ({ context }) => planFor(context) }) },
}).createMachine({
  id: "ime",
  context: ({ input }) => ({ ...input, plan: planFor(input) }),
  invoke: { id: "stage", src: "stage" },
  on: {
    again: { target: ".open", actions: "planAfresh" },
    "round.ended": { guard: "isComplete", target: ".settling" },
  },
  initial: "open",
  states: {
    open: {},
    settling: { invoke: { src: "holdEnter" }, after: { settled: "open" } },
  },
});

export type ImeActor = ActorRefFrom<typeof imeMachine>;
