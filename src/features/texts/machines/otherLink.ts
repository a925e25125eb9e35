import { assign, fromPromise, setup } from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import type { TypeLink } from "../../../core/links/typeLink";
import type { Refusal } from "../../../core/refusal";
import { isLong, type Passage } from "../../../core/typing/passage";
import { titleFrom } from "../../../core/typing/title";
import {
  refusalIn,
  unlessRefused,
  wasRefused,
} from "../../../platform/actors/refused";
import { stage } from "../../../platform/actors/stage";
import { addText, type OpenText } from "../storage/texts";
import { fetchLayout } from "./linkedLayout";
import type { OpenLink } from "./shortLink";
import { fromWriting } from "../../../platform/actors/fromWriting";

interface OtherLinkContext extends OpenLink {
  readonly text?: OpenText;
  readonly refusal?: Refusal;
}

async function inKeys({
  passage,
  scheme,
  spelling,
}: TypeLink): Promise<Passage> {
  if (scheme === undefined) return passage;
  const { convert } = await import("../../../core/content/schemes/convert");
  return unlessRefused(await convert(passage, scheme, spelling === "shown"));
}

const onError = {
  guard: "wasRefused",
  target: "refused",
  actions: "noteRefusal",
} as const;

/** Gets ready a link that needs more than the first script has: a scheme, a layout, or a kept place in a long text. */
export const otherLinkMachine = setup({
  types: { input: {} as OpenLink, context: {} as OtherLinkContext },
  actors: {
    stage,
    fetchLayout,
    workOutKeys: fromPromise<Passage, TypeLink>(({ input }) => inKeys(input)),
    keepText: fromWriting<OpenText, TypeLink>(({ input: { title, passage } }) =>
      addText(title ?? titleFrom(passage), passage),
    ),
  },
  guards: {
    hasScheme: ({ context }) => context.link.scheme !== undefined,
    isLong: ({ context }) => isLong(context.link.passage.text.length),
    wasRefused,
  },
  actions: {
    takeKeys: assign({
      link: ({ context }, passage: Passage) => ({ ...context.link, passage }),
    }),
    takeLayout: assign({ layout: (_, layout: Layout | undefined) => layout }),
    takeText: assign({ text: (_, text: OpenText) => text }),
    noteRefusal: assign({ refusal: ({ event }) => refusalIn(event) }),
  },
}).createMachine({
  id: "otherLink",
  context: ({ input }) => input,
  invoke: { id: "stage", src: "stage" },
  initial: "arriving",
  states: {
    arriving: {
      always: [
        { guard: "hasScheme", target: "workingOutKeys" },
        { target: "fetchingLayout" },
      ],
    },
    workingOutKeys: {
      invoke: {
        src: "workOutKeys",
        input: ({ context }) => context.link,
        onDone: {
          target: "fetchingLayout",
          actions: { type: "takeKeys", params: ({ event }) => event.output },
        },
        onError,
      },
    },
    fetchingLayout: {
      invoke: {
        src: "fetchLayout",
        input: ({ context }) => context.link.layout,
        onDone: {
          target: "measuring",
          actions: { type: "takeLayout", params: ({ event }) => event.output },
        },
        onError,
      },
    },
    measuring: {
      always: [{ guard: "isLong", target: "keeping" }, { target: "short" }],
    },
    keeping: {
      invoke: {
        src: "keepText",
        input: ({ context }) => context.link,
        onDone: {
          target: "long",
          actions: { type: "takeText", params: ({ event }) => event.output },
        },
      },
    },
    short: {},
    long: {},
    refused: {},
  },
});
