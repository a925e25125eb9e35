import { assertEvent, assign, fromCallback, setup } from "xstate";
import type { RoundActor } from "../../../core/round/machine";
import { isSoloTyping } from "../../../core/typing/conditioned";
import type { TypingActor } from "../plan";
import { listener, type Heard } from "./listener";
import { say, sayNext } from "./narrate";

/** Long enough for the parts of one notice to arrive. */
const SETTLING = 300;

interface Narration {
  readonly round?: TypingActor;
  readonly notices: readonly string[];
  readonly noticesTold: readonly string[];
}

type NarratorEvent = Heard | { type: "shown"; round: RoundActor };

function isTyping(round: RoundActor): round is TypingActor {
  return isSoloTyping(round.getSnapshot().context.plan.activity);
}

/** A round that comes on the page finds the narrator by this one's system id. */
const ear = fromCallback(({ receive, sendBack }) => receive(sendBack));

/** Tells whichever typing round is on the page to a screen reader, or in the browser's own voice. */
export const narratorMachine = setup({
  types: { context: {} as Narration, events: {} as NarratorEvent },
  actors: { ear, listener },
  guards: {
    isNewTypingRound: ({ context, event }) =>
      event.type === "shown" &&
      event.round !== context.round &&
      isTyping(event.round),
  },
  actions: {
    takeRound: assign(({ event }) => {
      assertEvent(event, "shown");
      return { round: event.round as TypingActor, noticesTold: [] };
    }),
    forgetRound: assign({ round: undefined }),
    say({ context: { round }, event }): void {
      assertEvent(event, ["line", "result", "askedAgain"]);
      if (round) say(event.line, round.getSnapshot().context);
    },
    takeNotices: assign(({ event }) => {
      assertEvent(event, "notices");
      return { notices: event.notices };
    }),
    sayNewNotices({ context: { notices, noticesTold } }): void {
      for (const notice of notices)
        if (!noticesTold.includes(notice)) sayNext(notice);
    },
    noteTold: assign({ noticesTold: ({ context }) => context.notices }),
  },
  delays: { settling: SETTLING },
}).createMachine({
  id: "narrator",
  context: { notices: [], noticesTold: [] },
  invoke: { id: "ear", systemId: "narrator", src: "ear" },
  initial: "silent",
  on: {
    shown: {
      guard: "isNewTypingRound",
      target: ".narrating",
      actions: "takeRound",
    },
  },
  states: {
    silent: {},
    narrating: {
      invoke: {
        id: "listener",
        src: "listener",
        input: ({ context }) => context.round as TypingActor,
      },
      on: {
        askedAgain: { actions: "say" },
        left: { target: "silent", actions: "forgetRound" },
      },
      type: "parallel",
      states: {
        round: {
          initial: "underWay",
          states: {
            underWay: {
              on: {
                line: { actions: "say" },
                result: { target: "summedUp", actions: "say" },
              },
            },
            summedUp: { on: { line: { target: "underWay", actions: "say" } } },
          },
        },
        notices: {
          initial: "told",
          on: { notices: { target: ".settling", actions: "takeNotices" } },
          states: {
            told: {},
            settling: {
              after: {
                settling: {
                  target: "told",
                  actions: ["sayNewNotices", "noteTold"],
                },
              },
            },
          },
        },
      },
    },
  },
});
