import { enqueueActions, fromPromise, setup, type AnyActorLogic } from "xstate";
import { personMachine } from "../features/profiles/machines/person";
import { stage } from "../platform/actors/stage";
import { todayMachine } from "../platform/actors/today";
import { pageClosing } from "../platform/storage/closing";
import { savingMachine } from "../platform/storage/saving";
import { languageMachine } from "./language";

/** The root of the one tree of actors. The open screen's flow runs on its stage. */
export const appMachine = setup({
  actors: {
    today: todayMachine,
    saving: savingMachine,
    pageClosing,
    person: personMachine,
    language: languageMachine,
    stage,
    fetchOffline: fromPromise<AnyActorLogic>(
      async () => (await import("../platform/offlineCopy")).offlineMachine,
    ),
  },
  actions: {
    keepOfflineCopy: enqueueActions(({ enqueue }, logic: AnyActorLogic) =>
      enqueue.spawnChild(logic as never, { id: "offline" }),
    ),
  },
  guards: { isBuilt: () => import.meta.env.PROD },
  // The offline copy's code must not hold up a first key.
  delays: { lull: 2000 },
}).createMachine({
  id: "app",
  // They start in this order, and `saving` must hear of what `person` finds.
  invoke: [
    { id: "today", systemId: "today", src: "today" },
    { id: "saving", systemId: "saving", src: "saving" },
    { id: "pageClosing", src: "pageClosing" },
    { id: "person", systemId: "person", src: "person" },
    { id: "language", src: "language" },
    { id: "stage", systemId: "stage", src: "stage" },
  ],
  initial: "opening",
  states: {
    opening: {
      after: { lull: { guard: "isBuilt", target: "fetchingOffline" } },
    },
    fetchingOffline: {
      invoke: {
        src: "fetchOffline",
        onDone: {
          target: "complete",
          actions: {
            type: "keepOfflineCopy",
            params: ({ event }) => event.output,
          },
        },
        onError: "opening",
      },
    },
    complete: {},
  },
});
