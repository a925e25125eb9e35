import { assertEvent, assign, fromPromise, setup } from "xstate";
import type { Form } from "../../../core/books/book";
import type { Layout } from "../../../core/layouts/layout";
import {
  refusalIn,
  unlessRefused,
  wasRefused,
} from "../../../platform/actors/refused";
import { stage } from "../../../platform/actors/stage";
import { loadText, type OpenText } from "../storage/texts";
import { fetchLayout } from "./linkedLayout";
import { openingStates, type Opening, type OpeningInput } from "./opening";
import { fromWriting } from "../../../platform/actors/fromWriting";

interface FormChange {
  readonly id: string;
  readonly change: Form;
}

async function inOtherForm({
  id,
  change,
}: FormChange): Promise<OpenText | undefined> {
  const { changeForm } = await import("../storage/books");
  return loadText(unlessRefused(await changeForm(id, change)));
}

/** Opens one of the learner's texts, and sets a book out in another way when they ask. */
export const keptTextMachine = setup({
  types: {
    input: {} as OpeningInput,
    context: {} as Opening,
    events: {} as { type: "changeForm"; change: Form },
  },
  actors: {
    stage,
    fetchLayout,
    loadText: fromPromise<OpenText | undefined, OpeningInput>(({ input }) =>
      loadText(input.id),
    ),
    changeForm: fromWriting<OpenText | undefined, FormChange>(({ input }) =>
      inOtherForm(input),
    ),
  },
  guards: {
    isMissing: ({ context }) => context.text === undefined,
    wasRefused,
  },
  actions: {
    takeText: assign((_, text: OpenText | undefined) => ({
      text,
      refusal: undefined,
    })),
    takeLayout: assign({ layout: (_, layout: Layout | undefined) => layout }),
    noteRefusal: assign({ refusal: ({ event }) => refusalIn(event) }),
  },
}).createMachine({
  id: "keptText",
  context: ({ input }) => input,
  invoke: { id: "stage", src: "stage" },
  initial: "fetchingLayout",
  states: {
    ...openingStates,
    open: {
      always: { guard: "isMissing", target: "missing" },
      initial: "inForm",
      states: {
        inForm: { on: { changeForm: "changingForm" } },
        changingForm: {
          invoke: {
            src: "changeForm",
            input: ({ context, event }) => {
              assertEvent(event, "changeForm");
              return { id: context.id, change: event.change };
            },
            onDone: {
              target: "inForm",
              actions: {
                type: "takeText",
                params: ({ event }) => event.output,
              },
            },
            onError: {
              guard: "wasRefused",
              target: "inForm",
              actions: "noteRefusal",
            },
          },
        },
      },
    },
    missing: {},
  },
});
