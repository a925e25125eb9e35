import {
  assertEvent,
  assign,
  fromPromise,
  raise,
  setup,
  type ActorRefFrom,
  type EventObject,
} from "xstate";
import { SECOND } from "../../../core/time";
import { fromWriting } from "../../../platform/actors/fromWriting";
import { refusalIn, wasRefused } from "../../../platform/actors/refused";
import { stage } from "../../../platform/actors/stage";
import type { SchoolReason } from "../model/reasons";

/** It gives the dialog to show next, if any. */
export type Task<Dialog = unknown> = () => Promise<Dialog | undefined>;

interface DeskContext {
  readonly load: () => Promise<unknown>;
  /** It stays on the page while it is fetched again. */
  readonly shown?: { readonly value: unknown };
  readonly trouble?: SchoolReason;
  readonly isStale: boolean;
  readonly dialog?: unknown;
  readonly taskTrouble?: SchoolReason;
}

type DeskEvent =
  | { type: "refresh" }
  | { type: "open"; dialog: unknown }
  | { type: "close" }
  | { type: "do"; task: Task };

/** Time may mend these. Any other takes what was shown off the page. */
const PASSING: readonly (SchoolReason | undefined)[] = [
  "unreached",
  "database-lost",
  "disk-full",
  "too-fast",
  "door-shut",
];

const reasonOf = (event: EventObject): SchoolReason | undefined =>
  refusalIn<SchoolReason>(event)?.reason;

/** A screen that shows something of the server's: it keeps that fresh, does one task at a time, and has one dialog open. */
export const deskMachine = setup({
  types: {
    input: {} as Pick<DeskContext, "load">,
    context: {} as DeskContext,
    events: {} as DeskEvent,
  },
  actors: {
    stage,
    load: fromPromise<unknown, Task>(({ input: load }) => load()),
    doTask: fromWriting<unknown, Task>(({ input: task }) => task()),
  },
  guards: {
    wasRefused,
    mayPass: ({ event }) => PASSING.includes(reasonOf(event)),
    isStale: ({ context }) => context.isStale,
  },
  actions: {
    markFresh: assign({ isStale: false }),
    markStale: assign({ isStale: true }),
    show: assign((_, { value }: { value: unknown }) => ({
      shown: { value },
      trouble: undefined,
    })),
    hide: assign({ shown: undefined }),
    noteTrouble: assign({ trouble: ({ event }) => reasonOf(event) }),
    noteTaskTrouble: assign({ taskTrouble: ({ event }) => reasonOf(event) }),
    showDialog: assign((_, { dialog }: { dialog?: unknown }) => ({
      dialog,
      taskTrouble: undefined,
    })),
    refresh: raise({ type: "refresh" }),
  },
  // A class at work has news many times a second.
  delays: { rest: 0.4 * SECOND, retry: 3 * SECOND },
}).createMachine({
  id: "desk",
  context: ({ input: { load } }) => ({ load, isStale: false }),
  invoke: { id: "stage", src: "stage" },
  type: "parallel",
  states: {
    data: {
      on: { refresh: { actions: "markStale" } },
      initial: "loading",
      states: {
        loading: {
          entry: "markFresh",
          invoke: {
            src: "load",
            input: ({ context }) => context.load,
            onDone: {
              target: "resting",
              actions: {
                type: "show",
                params: ({ event }) => ({ value: event.output }),
              },
            },
            onError: [
              { guard: "mayPass", target: "failing", actions: "noteTrouble" },
              {
                guard: "wasRefused",
                target: "shown",
                actions: ["noteTrouble", "hide"],
              },
            ],
          },
        },
        resting: { after: { rest: "shown" } },
        shown: { always: { guard: "isStale", target: "loading" } },
        failing: { after: { retry: "loading" } },
      },
    },
    task: {
      initial: "idle",
      states: {
        idle: {
          on: {
            do: "working",
            open: {
              actions: { type: "showDialog", params: ({ event }) => event },
            },
            close: { actions: { type: "showDialog", params: {} } },
          },
        },
        working: {
          invoke: {
            src: "doTask",
            input({ event }) {
              assertEvent(event, "do");
              return event.task;
            },
            onDone: {
              target: "idle",
              actions: [
                {
                  type: "showDialog",
                  params: ({ event }) => ({ dialog: event.output }),
                },
                "refresh",
              ],
            },
            onError: {
              guard: "wasRefused",
              target: "idle",
              actions: "noteTaskTrouble",
            },
          },
          on: { close: { actions: { type: "showDialog", params: {} } } },
        },
      },
    },
  },
});

export type DeskActor = ActorRefFrom<typeof deskMachine>;
