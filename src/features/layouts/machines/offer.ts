import * as v from "valibot";
import {
  assign,
  fromPromise,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
} from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import { Refusal } from "../../../core/refusal";
import { choiceOfLayout } from "../../../platform/storage/layoutChoice";
import { readLocal, writeLocal } from "../../../platform/storage/local";
import { ownName } from "../../../platform/storage/profiles";
import { changeSettings, settings } from "../../../platform/storage/settings";
import {
  replaceGuess,
  replacementBy,
  type Replacement,
} from "../storage/firstLayout";
import { takenInWords } from "../view/takenInWords";
import {
  guessLayout,
  keyNews,
  type KeyNews,
  type NamedLayout,
  type Sightings,
} from "./sightings";

const DECLINED = "declined-layout";

/** Its keys are fetched only where a chosen language may not fit them. With a replacement, it is taken unasked. */
type Offered = readonly [
  ...NamedLayout,
  layout?: Layout,
  replacement?: Replacement,
];

async function layoutToOffer(
  sightings: Sightings,
  actor: AnyActorRef,
): Promise<Offered | undefined> {
  const likely = await guessLayout(sightings);
  const unwanted = [
    settings.get().layout,
    readLocal(ownName(DECLINED), v.string()),
  ];
  if (!likely || unwanted.includes(likely[0])) return undefined;
  const replacement = await replacementBy(likely[0], actor);
  if (replacement) return [...likely, undefined, replacement];
  if (settings.get().language === "") return likely;
  const { loadLayout } = await import("../../../platform/loadLayout");
  const layout = await loadLayout(likely[0]);
  return layout instanceof Refusal ? undefined : [...likely, layout];
}

/** Offers the layout that the keys look like, or takes it in place of a guess. An offer stays in view while further keys are weighed. */
export const offerMachine = setup({
  types: {
    context: {} as {
      readonly offered?: Offered;
      readonly sightings: Sightings;
    },
    events: {} as KeyNews | { type: "accept" | "goByPlace" | "decline" },
  },
  actors: {
    keyNews,
    layoutToOffer: fromPromise<Offered | undefined, Sightings>(
      ({ input, self }) => layoutToOffer(input, self),
    ),
  },
  actions: {
    withdraw: assign({ offered: undefined }),
    adopt: ({ context: { offered } }) => {
      if (!offered) return;
      const [id, , layout] = offered;
      changeSettings(layout ? choiceOfLayout(layout) : { layout: id });
    },
    take: ({ self }, offered: Offered | undefined) => {
      if (!offered?.[3]) return;
      const [id, name, , replacement] = offered;
      replaceGuess(replacement, self, takenInWords(name), () =>
        writeLocal(ownName(DECLINED), id),
      );
    },
    goByPlace: () => changeSettings({ keys: "place" }),
    rememberDeclined: ({ context }) =>
      void writeLocal(ownName(DECLINED), context.offered?.[0]),
  },
  guards: { isOffering: ({ context }) => context.offered !== undefined },
}).createMachine({
  id: "layoutOffer",
  context: { sightings: new Map() },
  invoke: { src: "keyNews" },
  on: {
    keysDiffer: {
      target: ".guessing",
      actions: assign({ sightings: ({ event }) => event.sightings }),
    },
    keysFit: ".watching",
    accept: { guard: "isOffering", target: ".watching", actions: "adopt" },
    goByPlace: {
      guard: "isOffering",
      target: ".watching",
      actions: "goByPlace",
    },
    decline: {
      guard: "isOffering",
      target: ".watching",
      actions: "rememberDeclined",
    },
  },
  initial: "watching",
  states: {
    watching: { entry: "withdraw" },
    guessing: {
      invoke: {
        src: "layoutToOffer",
        input: ({ context }) => context.sightings,
        onDone: [
          {
            guard: ({ event }) => event.output?.[3] !== undefined,
            target: "watching",
            actions: { type: "take", params: ({ event }) => event.output },
          },
          {
            target: "guessed",
            actions: assign({ offered: ({ event }) => event.output }),
          },
        ],
        onError: "watching",
      },
    },
    guessed: {},
  },
});

export type OfferActor = ActorRefFrom<typeof offerMachine>;
