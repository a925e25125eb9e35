import { assign, fromPromise, setup, type ActorRefFrom } from "xstate";
import { fromWriting } from "../../platform/actors/fromWriting";
import { stage } from "../../platform/actors/stage";
import {
  isCompletion,
  type RoundEndedNews,
} from "../../play/typing/exerciseMachine";
import type { Step } from "./address";
import type { Move } from "./model/move";
import { roundFor, type MoveRound } from "./plan";
import { setUnderWay } from "./storage/marks";
import { loadStanding } from "./storage/standing";

interface Order {
  readonly move: Move;
  readonly step: Step;
}

interface PracticeContext extends Order {
  /** It stays on the page while the next is planned. */
  readonly round?: MoveRound;
}

type PracticeEvent = RoundEndedNews | { type: "play"; step: Step };

/** One round after another, each written from the slips of those before it. */
export const practiceMachine = setup({
  types: {
    input: {} as Order,
    context: {} as PracticeContext,
    events: {} as PracticeEvent,
  },
  actors: {
    stage,
    planRound: fromPromise<MoveRound, Order>(
      async ({ input: { move, step } }) =>
        roundFor(move, step, await loadStanding(move)),
    ),
    setUnderWay: fromWriting<unknown, Move>(({ input: { from, to } }) =>
      setUnderWay({ from: from.id, to: to.id }),
    ),
  },
  guards: {
    isCompletion: ({ event }) =>
      event.type === "round.ended" && isCompletion(event),
  },
  actions: {
    showRound: assign((_, round: MoveRound) => ({ round })),
    takeStep: assign(({ event }) =>
      event.type === "play" ? { step: event.step } : {},
    ),
  },
}).createMachine({
  id: "movePractice",
  context: ({ input }) => input,
  invoke: { id: "stage", src: "stage" },
  on: { play: { target: ".planning", actions: "takeStep" } },
  initial: "planning",
  states: {
    planning: {
      invoke: {
        src: "planRound",
        input: ({ context: { move, step } }) => ({ move, step }),
        onDone: {
          target: "typing",
          actions: { type: "showRound", params: ({ event }) => event.output },
        },
      },
    },
    typing: {
      on: {
        "round.ended": { guard: "isCompletion", target: "reviewing" },
      },
    },
    reviewing: {
      invoke: { src: "setUnderWay", input: ({ context }) => context.move },
    },
  },
});

export type PracticeActor = ActorRefFrom<typeof practiceMachine>;
