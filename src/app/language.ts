import type { Messages } from "@lingui/core";
import { assign, fromCallback, fromPromise, setup } from "xstate";
import type { Settings } from "../core/history/settings";
import { catalogFor } from "../i18n/catalog";
import { showLanguage, shownLanguage } from "../i18n/language";
import { languageAmong } from "../i18n/languages";
import { storedLocal } from "../platform/storage/local";
import { SIGNED_IN } from "../platform/storage/profiles";
import { held, settings } from "../platform/storage/settings";

const choices = fromCallback(({ sendBack }) => {
  const report = (): void =>
    sendBack({
      type: "chosen",
      language: languageAmong([
        new URLSearchParams(location.search).get("lang") ?? "",
        settings.get().interface,
        `${(storedLocal(SIGNED_IN) as Partial<Settings> | null)?.interface}`,
        ...navigator.languages,
      ]),
    });
  const watching = settings.subscribe(report);
  report();
  return (): void => watching.unsubscribe();
});

/** Keeps the interface in the language that the address, the person or the browser asks for. */
export const languageMachine = setup({
  types: {
    context: {} as { readonly language: string },
    events: {} as { type: "chosen"; language: string },
  },
  actors: {
    choices,
    fetchCatalog: fromPromise<Messages, string>(({ input }) =>
      input === "en" ? Promise.resolve({}) : catalogFor(input),
    ),
  },
  actions: {
    noteChoice: assign({ language: ({ event }) => event.language }),
    show: ({ context }, messages: Messages) =>
      showLanguage(context.language, messages),
    showEnglishIfNone: () => {
      if (shownLanguage.get() === undefined) showLanguage("en", {});
    },
  },
  guards: {
    isNew: ({ context, event }) => event.language !== context.language,
    // A catalog that came now would begin their round again.
    isUndisturbing: () => !held.has("interface"),
  },
}).createMachine({
  id: "language",
  context: { language: "" },
  invoke: { src: "choices" },
  on: {
    chosen: { guard: "isNew", target: ".fetching", actions: "noteChoice" },
  },
  initial: "settled",
  states: {
    settled: {},
    failed: {
      on: {
        chosen: {
          guard: "isUndisturbing",
          target: "fetching",
          actions: "noteChoice",
        },
      },
    },
    fetching: {
      invoke: {
        src: "fetchCatalog",
        input: ({ context }) => context.language,
        onDone: {
          target: "settled",
          actions: { type: "show", params: ({ event }) => event.output },
        },
        onError: { target: "failed", actions: "showEnglishIfNone" },
      },
    },
  },
});
