import { not, type ActorRefFrom, type SnapshotFrom } from "xstate";
import { syncSetup } from "./syncSetup";

/** One visit of someone who is signed in: it carries their records both ways, and no key ever waits for it. */
export const syncMachine = syncSetup.createMachine({
  id: "sync",
  context: ({ input: account }) => ({
    account,
    turnedDown: 0,
    mustAsk: true,
    isBehind: false,
    isMidRound: false,
  }),
  invoke: [
    { src: "todayNews" },
    { src: "attendance", input: ({ context }) => context.account.visit },
  ],
  on: { signOut: ".over", lapsed: ".over" },
  initial: "arriving",
  states: {
    arriving: {
      invoke: {
        src: "arrive",
        input: ({ context }) => context.account,
        onDone: {
          target: "here",
          actions: {
            type: "noteTimetable",
            params: ({ event }) => event.output,
          },
        },
        onError: [
          { guard: "isOver", target: "over" },
          { target: "unconfirmed", actions: "noteTrouble" },
        ],
      },
    },
    unconfirmed: {
      after: { retry: "arriving" },
      on: { online: "arriving" },
    },
    here: {
      invoke: [
        { src: "localRecords", input: ({ context }) => context.account.id },
        { src: "wayOut", input: ({ context }) => context.account.id },
      ],
      on: { used: { actions: "sayStillHere" } },
      type: "parallel",
      states: {
        records: {
          on: {
            stored: { actions: "fallBehind" },
            changed: { actions: "expectNews" },
            connected: { actions: "expectNews" },
            // Asking shows whether the server has gone, and stands in where a network lets no socket through.
            dropped: { actions: ["fallBehind", "expectNews"] },
          },
          initial: "exchanging",
          states: {
            exchanging: {
              entry: "catchUp",
              invoke: {
                src: "exchange",
                input: ({ context }) => context,
                onDone: {
                  target: "saved",
                  actions: {
                    type: "noteExchanged",
                    params: ({ event }) => event.output,
                  },
                },
                onError: [
                  { guard: "isOver", target: "#sync.over" },
                  { target: "failing", actions: "noteTrouble" },
                ],
              },
            },
            saved: { always: { guard: "isBehind", target: "holding" } },
            // A round is stored every few seconds. It is sent as it ends, and now and then until it does.
            holding: {
              after: { checkpoint: "exchanging" },
              always: { guard: not("isMidRound"), target: "exchanging" },
            },
            failing: {
              after: { retry: "exchanging" },
              on: { online: "exchanging", connected: "exchanging" },
            },
          },
        },
        timetable: {
          on: {
            classChanged: ".fetching",
            connected: ".fetching",
            dropped: ".fetching",
            newDay: ".fetching",
          },
          initial: "known",
          states: {
            known: {},
            fetching: {
              invoke: {
                src: "fetchTimetable",
                input: ({ context }) => context.account,
                onDone: {
                  target: "known",
                  actions: [
                    {
                      type: "noteTimetable",
                      params: ({ event }) => event.output,
                    },
                    "announceTimetable",
                  ],
                },
                onError: [
                  { guard: "isOver", target: "#sync.over" },
                  { target: "stale" },
                ],
              },
            },
            stale: { after: { retry: "fetching" } },
          },
        },
        pupil: {
          initial: "obeying",
          states: {
            obeying: {
              invoke: {
                src: "obey",
                input: ({ context }) => context.timetable,
              },
              on: { timetabled: { target: "obeying", reenter: true } },
            },
          },
        },
        line: {
          initial: "up",
          states: {
            up: { invoke: { src: "ownLine" }, on: { dropped: "down" } },
            down: { after: { retry: "up" }, on: { online: "up" } },
          },
        },
      },
    },
    over: { entry: "endVisit" },
  },
});

export type SyncActor = ActorRefFrom<typeof syncMachine>;
export type SyncState = "saved" | "sending" | "offline";

export function syncStateOf(now: SnapshotFrom<typeof syncMachine>): SyncState {
  const { trouble, turnedDown } = now.context;
  if (trouble !== undefined || turnedDown > 0) return "offline";
  return now.matches({ here: { records: "saved" } }) ? "saved" : "sending";
}
