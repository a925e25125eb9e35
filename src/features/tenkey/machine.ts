import {
  assertEvent,
  assign,
  enqueueActions,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
} from "xstate";
import { isFiledByOwner } from "../../core/history/guests";
import { stage } from "../../platform/actors/stage";
import { keepStars } from "../../platform/storage/history";
import { holdEnter } from "../../play/game/holdEnter";
import { COURSE, starsFor } from "./model/lessons";
import {
  firstPlanFor,
  planFor,
  type Booking,
  type TenKeyPlan,
  type TenKeyRound,
} from "./plan";

/** Every entry ends in Enter, so one this soon after the end was meant for an entry, and not to skip the result. */
const SETTLING_TIME = 1500;

interface TenKeyInput extends Booking {
  /** The flow that set it, if any, which hears of the round's end as if the round were its own. */
  readonly owner?: AnyActorRef;
}

type TenKeyEvent =
  | { readonly type: "round.ended"; readonly round: TenKeyRound }
  | { readonly type: "again" };

function keepEarned({ plan, state, clock }: TenKeyRound): void {
  const { order } = plan.setup;
  if (order.drill !== "lesson" || !isFiledByOwner(plan.label)) return;
  const { lesson } = order;
  const stars = starsFor(lesson, plan.game.tallyOf(state, clock.banked));
  if (stars > 0) keepStars(COURSE, [[lesson, stars]], plan.label.profile);
}

/** One test, lesson or form drill, go after go. */
export const tenKeyMachine = setup({
  types: {
    input: {} as TenKeyInput,
    context: {} as TenKeyInput & { readonly plan: TenKeyPlan },
    events: {} as TenKeyEvent,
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
    keepStars({ event }): void {
      assertEvent(event, "round.ended");
      keepEarned(event.round);
    },
  },
}).createMachine({
  id: "tenKey",
  context: ({ input }) => ({ ...input, plan: firstPlanFor(input) }),
  invoke: { id: "stage", src: "stage" },
  on: {
    again: { target: ".open", actions: "planAfresh" },
    "round.ended": [
      {
        guard: "isComplete",
        target: ".settling",
        actions: ["keepStars", "tellOwner"],
      },
      { actions: "tellOwner" },
    ],
  },
  initial: "open",
  states: {
    open: {},
    settling: { invoke: { src: "holdEnter" }, after: { settled: "open" } },
  },
});

export type TenKeyActor = ActorRefFrom<typeof tenKeyMachine>;
