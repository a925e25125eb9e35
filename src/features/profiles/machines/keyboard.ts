import { and, assign, fromCallback, fromPromise, setup } from "xstate";
import { us } from "../../../core/content/layouts/us";
import { DEFAULT_SETTINGS } from "../../../core/history/settings";
import { Refusal } from "../../../core/refusal";
import { settings } from "../../../platform/storage/settings";
import type { KeyboardChoice } from "../../../play/typing/loadKeyboard";
import {
  ownKeyboard,
  type OwnKeyboard,
} from "../../../play/typing/ownKeyboard";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { storedLocal } from "../../../platform/storage/local";
import { ownName } from "../../../platform/storage/profiles";

const CHOSEN = [
  "layout",
  "language",
  "keys",
  "hands",
  "board",
  "fingers",
] as const;

function isSameChoice(one: KeyboardChoice, other?: KeyboardChoice): boolean {
  return CHOSEN.every((name) => one[name] === other?.[name]);
}

const choices = fromCallback(({ sendBack }) => {
  const report = (): void =>
    sendBack({
      type: "chosen",
      choice: settings.get(),
      mayBeGuessed:
        !navigator.language.startsWith("en") &&
        (!lastPlace() || !!storedLocal(ownName("unguessed"))),
    });
  const watching = settings.subscribe(report);
  report();
  return (): void => watching.unsubscribe();
});

const fetchKeyboard = fromPromise<OwnKeyboard, KeyboardChoice>(
  async ({ input }) => {
    const { loadKeyboard } = await import("../../../play/typing/loadKeyboard");
    const loaded = await loadKeyboard(input);
    if (loaded instanceof Refusal)
      throw new Error(input.layout, { cause: loaded });
    return loaded;
  },
);

/** Keeps `ownKeyboard` in step with the person's settings. A layout that cannot be had leaves the US one. */
export const keyboardMachine = setup({
  types: {
    context: {} as { readonly choice: KeyboardChoice | undefined },
    events: {} as {
      type: "chosen";
      choice: KeyboardChoice;
      mayBeGuessed?: boolean;
    },
  },
  actors: {
    choices,
    fetchKeyboard,
    guessKeyboard: fromPromise<OwnKeyboard>(async () =>
      (await import("../storage/firstKeyboard")).firstKeyboard(),
    ),
  },
  actions: {
    noteChoice: assign({ choice: ({ event }) => event.choice }),
    showFetched: (_, keyboard: OwnKeyboard) => ownKeyboard.set(keyboard),
    showUs: ({ context: { choice = DEFAULT_SETTINGS } }) =>
      ownKeyboard.set({
        layout: us,
        isStandIn: choice.layout + choice.language !== us.id,
      }),
  },
  guards: {
    isNew: ({ context, event }) => !isSameChoice(event.choice, context.choice),
    mayBeGuessed: ({ event }) => event.mayBeGuessed === true,
    needsNoFetch: ({ event }) => isSameChoice(event.choice, DEFAULT_SETTINGS),
  },
}).createMachine({
  id: "keyboard",
  context: { choice: undefined },
  invoke: { src: "choices" },
  on: {
    chosen: [
      {
        guard: and(["isNew", "needsNoFetch", "mayBeGuessed"]),
        target: ".guessing",
        actions: "noteChoice",
      },
      {
        guard: and(["isNew", "needsNoFetch"]),
        target: ".us",
        actions: "noteChoice",
      },
      { guard: "isNew", target: ".fetching", actions: "noteChoice" },
    ],
  },
  initial: "unknown",
  states: {
    unknown: {},
    us: { entry: "showUs" },
    guessing: {
      invoke: {
        src: "guessKeyboard",
        onDone: {
          target: "fetched",
          actions: { type: "showFetched", params: ({ event }) => event.output },
        },
        onError: "us",
      },
    },
    fetching: {
      invoke: {
        src: "fetchKeyboard",
        input: ({ context }) => context.choice ?? DEFAULT_SETTINGS,
        onDone: {
          target: "fetched",
          actions: { type: "showFetched", params: ({ event }) => event.output },
        },
        onError: "us",
      },
    },
    fetched: {},
  },
});
