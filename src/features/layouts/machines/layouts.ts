import { assign, fromPromise, setup, type ActorRefFrom } from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import { Refusal } from "../../../core/refusal";
import { loadLayout } from "../../../platform/loadLayout";
import { forgetGuess } from "../../../platform/storage/guessed";
import { changeSettings } from "../../../platform/storage/settings";
import { choiceOfLayout } from "../../../platform/storage/layoutChoice";

type Loaded = Layout | Refusal;

/** A layout becomes the learner's only once it has been fetched. Of two choices the later stands. */
export const layoutsMachine = setup({
  types: {
    context: {} as { readonly refusal: Refusal | undefined },
    events: {} as { type: "choose"; id: string },
  },
  actors: {
    loadLayout: fromPromise<Loaded, string>(({ input }) => loadLayout(input)),
  },
  actions: {
    noteRefusal: assign((_, loaded: Loaded) => ({
      refusal: loaded instanceof Refusal ? loaded : undefined,
    })),
    adopt: (_, loaded: Loaded) => {
      if (loaded instanceof Refusal) return;
      forgetGuess();
      changeSettings(choiceOfLayout(loaded));
    },
  },
}).createMachine({
  id: "layouts",
  context: { refusal: undefined },
  on: { choose: ".fetching" },
  initial: "browsing",
  states: {
    browsing: {},
    fetching: {
      invoke: {
        src: "loadLayout",
        input: ({ event }) => event.id,
        onDone: {
          target: "browsing",
          actions: [
            { type: "noteRefusal", params: ({ event }) => event.output },
            { type: "adopt", params: ({ event }) => event.output },
          ],
        },
      },
    },
  },
});

export type LayoutsActor = ActorRefFrom<typeof layoutsMachine>;
