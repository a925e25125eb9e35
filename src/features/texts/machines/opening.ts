import type { Layout } from "../../../core/layouts/layout";
import type { LinkOptions } from "../../../core/links/typeLink";
import type { Refusal } from "../../../core/refusal";
import type { OpenText } from "../storage/texts";

export interface OpeningInput {
  readonly id: string;
  readonly link: LinkOptions;
}

export interface Opening extends OpeningInput {
  readonly text?: OpenText;
  readonly layout?: Layout;
  readonly refusal?: Refusal;
}

interface Done<Output> {
  readonly event: { readonly output: Output };
}

function outputOf<Output>({ event }: Done<Output>): Output {
  return event.output;
}

/**
 * How a machine opens a kept text: the link's layout, and then the text, with its own `loadText`.
 * It goes on to the machine's own `open`.
 */
export const openingStates = {
  fetchingLayout: {
    invoke: {
      src: "fetchLayout",
      input: ({ context }: { context: Opening }): string | undefined =>
        context.link.layout,
      onDone: {
        target: "loading",
        actions: { type: "takeLayout", params: outputOf<Layout | undefined> },
      },
      onError: {
        guard: "wasRefused",
        target: "refused",
        actions: "noteRefusal",
      },
    },
  },
  loading: {
    invoke: {
      src: "loadText",
      input: <Context>({ context }: { context: Context }): Context => context,
      onDone: {
        target: "open",
        actions: { type: "takeText", params: outputOf<OpenText | undefined> },
      },
    },
  },
  refused: {},
} as const;
