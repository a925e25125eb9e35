import {
  assign,
  emit,
  enqueueActions,
  fromCallback,
  setup,
  type ActorRefFrom,
  type EventObject,
} from "xstate";
import { SECOND } from "../../../core/time";
import type { Doing, LiveNews } from "../model/live";
import { openSocket, type LineEvent } from "../network/socket";

interface WatchContext {
  readonly class: string;
  /** By pupil. Someone who has none is off. */
  readonly doings: Readonly<Record<string, Doing | null>>;
  /** By pupil, where it has changed since the class's page was fetched. */
  readonly rounds: Readonly<Record<string, number>>;
}

/** What was fetched of the class is out of date: its roster, settings or work, or only what has been typed. */
export interface WatchNews {
  readonly type: "classChanged" | "typed";
}

const line = fromCallback<EventObject, string>(({ input, sendBack }) => {
  const socket = openSocket((event) => {
    if (event.type === "connected")
      socket.send({ kind: "watch", class: input });
    sendBack(event);
  });
  return socket.hangUp;
});

/** A teacher's line to one class. */
export const watchMachine = setup({
  types: {
    input: {} as string,
    context: {} as WatchContext,
    events: {} as LineEvent,
    emitted: {} as WatchNews,
  },
  actors: { line },
  actions: {
    takeNews: enqueueActions(({ context, enqueue }, news: LiveNews) => {
      if (news.kind === "doings")
        enqueue.assign({ doings: { ...context.doings, ...news.doings } });
      if (news.kind === "classChanged") enqueue.emit({ type: "classChanged" });
      if (news.kind !== "rounds") return;
      enqueue.assign({
        rounds: { ...context.rounds, [news.pupil]: news.rounds },
      });
      enqueue.emit({ type: "typed" });
    }),
    forget: assign({ doings: {}, rounds: {} }),
    doubtTheRest: emit({ type: "classChanged" }),
  },
  delays: { retry: SECOND },
}).createMachine({
  id: "watch",
  context: ({ input }) => ({ class: input, doings: {}, rounds: {} }),
  initial: "up",
  states: {
    up: {
      invoke: { src: "line", input: ({ context }) => context.class },
      on: {
        dropped: { target: "down", actions: ["forget", "doubtTheRest"] },
      },
      initial: "connecting",
      states: {
        connecting: { on: { connected: "asking" } },
        // The first news shows that the server is passing on all that follows.
        asking: {
          on: {
            news: {
              target: "live",
              actions: [
                { type: "takeNews", params: ({ event }) => event.news },
                "doubtTheRest",
              ],
            },
          },
        },
        live: {
          on: {
            news: {
              actions: { type: "takeNews", params: ({ event }) => event.news },
            },
          },
        },
      },
    },
    down: { after: { retry: "up" } },
  },
});

export type WatchActor = ActorRefFrom<typeof watchMachine>;
