import type { Messages } from "@lingui/core";
import { assign, fromCallback, fromPromise, setup } from "xstate";
import type { Settings } from "../core/history/settings";
import { catalogFor } from "../i18n/catalog";
import { showLanguage, shownLanguage } from "../i18n/language";
import { languageAmong } from "../i18n/languages";
import { storedLocal } from "../platform/storage/local";
import { SIGNED_IN } from "../platform/storage/profiles";
import { settings } from "../platform/storage/settings";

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
  const retry = (): void => sendBack({ type: "retry" });
  addEventListener("languagechange", retry);
  report();
  return (): void => {
    watching.unsubscribe();
    removeEventListener("languagechange", retry);
  };
});

/** Keeps the interface in the language that the address, the person or the browser asks for. */
export const languageMachine = setup({
  types: {
    context: {} as { readonly language: string },
    events: {} as { type: "chosen"; language: string } | { type: "retry" },
  },
  actors: {
    choices,
    fetchCatalog: fromPromise<Messages, string>(({ input }) =>
      input === "en" ? Promise.resolve({}) : catalogFor(input),
    ),
  },
  actions: {
    noteChoice: assign({ language: (_, language: string) => language }),
    show: ({ context }, messages: Messages) =>
      showLanguage(context.language, messages),
    showEnglishIfNone: () => {
      if (shownLanguage.get() === undefined) showLanguage("en", {});
    },
  },
}).createMachine({
  id: "language",
  context: { language: "" },
  invoke: { src: "choices" },
  on: {
    chosen: {
      guard: ({ context, event }) => event.language !== context.language,
      target: ".fetching",
      actions: { type: "noteChoice", params: ({ event }) => event.language },
    },
  },
  initial: "settled",
  states: {
    settled: {},
    // Only when asked: a catalog that came in a round would begin it again.
    failed: { on: { retry: "fetching" } },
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
