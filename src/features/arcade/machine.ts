import {
  assertEvent,
  assign,
  enqueueActions,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
} from "xstate";
import { fromWriting } from "../../platform/actors/fromWriting";
import { stage } from "../../platform/actors/stage";
import type { RoundOf } from "../../play/game/plan";
import { afterRound } from "./model/grade";
import { planFor, type ArcadePlan, type Booking } from "./plan";
import { changeArcade } from "./storage/progress";

interface ArcadeInput extends Booking {
  /** The flow that set it, if any, which hears of the round's end as if the round were its own. */
  readonly owner?: AnyActorRef;
}

type ArcadeEvent =
  | { readonly type: "round.ended"; readonly round: RoundOf<ArcadePlan> }
  | { readonly type: "again" };

/** One game of the arcade, round after round. Each is dealt from what the last one showed. */
export const arcadeMachine = setup({
  types: {
    input: {} as ArcadeInput,
    context: {} as ArcadeInput & { readonly plan?: ArcadePlan },
    events: {} as ArcadeEvent,
  },
  actors: {
    stage,
    deal: fromWriting<ArcadePlan, Booking>(({ input }) => planFor(input)),
  },
  guards: {
    isFinished: ({ event }) =>
      event.type === "round.ended" && event.round.outcome === "finished",
  },
  actions: {
    tellOwner: enqueueActions(({ context: { owner }, event, enqueue }) => {
      if (owner) enqueue.sendTo(owner, event);
    }),
    keepResult({ context: { game }, event }): void {
      assertEvent(event, "round.ended");
      const { state } = event.round;
      void changeArcade((before) => afterRound(before, game.rules, state));
    },
  },
}).createMachine({
  id: "arcade",
  context: ({ input }) => input,
  invoke: { id: "stage", src: "stage" },
  initial: "dealing",
  states: {
    dealing: {
      invoke: {
        src: "deal",
        input: ({ context }) => context,
        onDone: {
          target: "dealt",
          actions: assign({ plan: ({ event }) => event.output }),
        },
      },
    },
    dealt: {
      on: {
        again: "dealing",
        "round.ended": [
          { guard: "isFinished", actions: ["keepResult", "tellOwner"] },
          { actions: "tellOwner" },
        ],
      },
    },
  },
});

export type ArcadeActor = ActorRefFrom<typeof arcadeMachine>;
