import {
  assertEvent,
  assign,
  fromPromise,
  setup,
  type ActorRefFrom,
} from "xstate";
import { goTo } from "../../../platform/address";
import type { Gradebook } from "../model/gradebook";
import type { Received } from "../model/keptResult";
import { previewOf, type Preview } from "../model/preview";
import { addResults } from "../storage/addResults";
import { chooseClass } from "../storage/book";
import { loadBookToJudge } from "../storage/bookParts";

interface ResultContext {
  readonly received: Received;
  readonly chosenClass?: string;
  readonly preview?: Preview;
}

const loadToJudge = fromPromise<Gradebook, ResultContext>(({ input }) =>
  loadBookToJudge(input.received, input.chosenClass),
);

/** A result that was opened from its link: it is looked over, and added once. */
export const resultMachine = setup({
  types: {
    input: {} as Received,
    context: {} as ResultContext,
    events: {} as { type: "chooseClass"; id: string } | { type: "add" },
  },
  actors: { loadBook: loadToJudge, loadClass: loadToJudge },
  guards: { isNew: ({ context }) => context.preview?.isNew === true },
  actions: {
    judge: assign(({ context }, book: Gradebook) => ({
      preview: previewOf(book, context.received, context.chosenClass),
    })),
    // The choice holds at once, and the verdict follows when that class has been read.
    noteClass: assign(({ context: { preview }, event }) => {
      assertEvent(event, "chooseClass");
      const group = preview?.book.classes.find(({ id }) => id === event.id);
      return preview && group
        ? { chosenClass: group.id, preview: { ...preview, group } }
        : {};
    }),
    addResult: ({ context: { preview, received } }) => {
      if (preview)
        addResults(preview.book, [received], { into: preview.group });
    },
    openGradebook: ({ context: { preview } }) => {
      if (preview) chooseClass(preview.group.id);
      goTo("#/teach/gradebook");
    },
  },
}).createMachine({
  id: "result",
  context: ({ input: { seal, mark } }) => ({ received: { seal, mark } }),
  initial: "loading",
  states: {
    loading: {
      invoke: {
        src: "loadBook",
        input: ({ context }) => context,
        onDone: {
          target: "reviewing",
          actions: { type: "judge", params: ({ event }) => event.output },
        },
      },
    },
    reviewing: {
      on: {
        chooseClass: { target: ".judging", actions: "noteClass" },
        add: [
          { guard: "isNew", target: "left", actions: "addResult" },
          { target: "left" },
        ],
      },
      initial: "judged",
      states: {
        judged: {},
        judging: {
          invoke: {
            src: "loadClass",
            input: ({ context }) => context,
            onDone: {
              target: "judged",
              actions: { type: "judge", params: ({ event }) => event.output },
            },
          },
        },
      },
    },
    left: { entry: "openGradebook" },
  },
});

export type ResultActor = ActorRefFrom<typeof resultMachine>;
