import { assign, setup } from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import { fromWriting } from "../../../platform/actors/fromWriting";
import { refusalIn, wasRefused } from "../../../platform/actors/refused";
import { stage } from "../../../platform/actors/stage";
import { fetchLayout } from "../../texts/machines/linkedLayout";
import {
  openingStates,
  type Opening,
  type OpeningInput,
} from "../../texts/machines/opening";
import type { OpenText } from "../../texts/storage/texts";
import { loadPainter } from "../content/colour";
import type { Indents } from "../model/indents";
import { loadSource, syntaxOfText } from "../storage/sources";

interface SourceInput extends OpeningInput {
  readonly indents: Indents;
  readonly isColoured: boolean;
}

async function loadPainted({
  id,
  indents,
  isColoured,
}: SourceInput): Promise<OpenText | undefined> {
  const [text, paint] = await Promise.all([
    loadSource(id, indents),
    loadPainter(isColoured ? syntaxOfText(id) : undefined),
  ]);
  return text && { ...text, passage: paint(text.passage) };
}

/** Gets a kept source file ready to type. */
export const sourceMachine = setup({
  types: { input: {} as SourceInput, context: {} as SourceInput & Opening },
  actors: {
    stage,
    fetchLayout,
    loadText: fromWriting<OpenText | undefined, SourceInput>(({ input }) =>
      loadPainted(input),
    ),
  },
  guards: { wasRefused },
  actions: {
    takeLayout: assign({ layout: (_, layout: Layout | undefined) => layout }),
    takeText: assign({ text: (_, text: OpenText | undefined) => text }),
    noteRefusal: assign({ refusal: ({ event }) => refusalIn(event) }),
  },
}).createMachine({
  id: "source",
  context: ({ input }) => input,
  invoke: { id: "stage", src: "stage" },
  initial: "fetchingLayout",
  states: {
    ...openingStates,
    open: {},
  },
});
