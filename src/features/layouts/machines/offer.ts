import * as v from "valibot";
import { assign, fromPromise, setup, type ActorRefFrom } from "xstate";
import type { Layout } from "../../../core/layouts/layout";
import { Refusal } from "../../../core/refusal";
import { choiceOfLayout } from "../../../platform/storage/layoutChoice";
import { readLocal, writeLocal } from "../../../platform/storage/local";
import { changeSettings, settings } from "../../../platform/storage/settings";
import {
  guessLayout,
  keyNews,
  type KeyNews,
  type NamedLayout,
  type Sightings,
} from "./sightings";

const DECLINED = "declined-layout";

/** Its keys are fetched only where a chosen language may not fit them. */
type Offered = readonly [...NamedLayout, layout?: Layout];

async function layoutToOffer(
  sightings: Sightings,
): Promise<Offered | undefined> {
  const likely = await guessLayout(sightings);
  const unwanted = [settings.get().layout, readLocal(DECLINED, v.string())];
  if (!likely || unwanted.includes(likely[0])) return undefined;
  if (settings.get().language === "") return likely;
  const { loadLayout } = await import("../../../platform/loadLayout");
  const layout = await loadLayout(likely[0]);
  return layout instanceof Refusal ? undefined : [...likely, layout];
}

/** Offers the layout that the keys look like. An offer stays in view while further keys are weighed. */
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
    layoutToOffer: fromPromise<Offered | undefined, Sightings>(({ input }) =>
      layoutToOffer(input),
    ),
  },
  actions: {
    withdraw: assign({ offered: undefined }),
    adopt: ({ context: { offered } }) => {
      if (!offered) return;
      const [id, , layout] = offered;
      changeSettings(layout ? choiceOfLayout(layout) : { layout: id });
    },
    goByPlace: () => changeSettings({ keys: "place" }),
    rememberDeclined: ({ context }) =>
      void writeLocal(DECLINED, context.offered?.[0]),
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
        onDone: {
          target: "guessed",
          actions: assign({ offered: ({ event }) => event.output }),
        },
        onError: "watching",
      },
    },
    guessed: {},
  },
});

export type OfferActor = ActorRefFrom<typeof offerMachine>;
