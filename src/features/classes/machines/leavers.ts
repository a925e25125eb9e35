import { assign, fromPromise, setup, type ActorRefFrom } from "xstate";
import { SECOND } from "../../../core/time";
import { todayNews, type TodayNews } from "../../../platform/actors/today";
import { seeLeaversOff } from "../network/leavers";

/** Sends what is left of those who have signed out here, until none is. */
export const leaversMachine = setup({
  types: {
    context: {} as { readonly isAnyLeft: boolean },
    events: {} as TodayNews,
  },
  actors: { todayNews, seeOff: fromPromise(seeLeaversOff) },
  guards: { isAnyLeft: (_, answer: boolean) => answer },
  delays: { retry: 5 * SECOND },
}).createMachine({
  id: "leavers",
  context: { isAnyLeft: false },
  invoke: { src: "todayNews" },
  initial: "sending",
  states: {
    sending: {
      invoke: {
        src: "seeOff",
        onDone: [
          {
            guard: { type: "isAnyLeft", params: ({ event }) => event.output },
            target: "waiting",
          },
          { target: "gone" },
        ],
      },
    },
    waiting: {
      entry: assign({ isAnyLeft: true }),
      after: { retry: "sending" },
      on: { online: "sending" },
    },
    gone: { entry: assign({ isAnyLeft: false }) },
  },
});

export type LeaversActor = ActorRefFrom<typeof leaversMachine>;
