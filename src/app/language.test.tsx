// @vitest-environment jsdom
import { i18n } from "@lingui/core";
import { beforeEach, expect } from "vitest";
import { fromCallback } from "xstate";
import { showLanguage, shownLanguage } from "../i18n/language";
import { languageMachine } from "./language";
import { walkEveryPath } from "./testing/walk";

beforeEach(() => showLanguage("en", {}));

walkEveryPath(
  languageMachine.provide({ actors: { choices: fromCallback(() => {}) } }),
  {
    events: [
      ...["de", "ar"].map((language) => ({
        type: "chosen" as const,
        language,
      })),
      { type: "retry" },
    ],
    outcomes: {
      fetchCatalog: [{ output: { id: "word" } }, { error: "offline" }],
    },
    distinguish: ({ context }) => context.language,
    check(_, { events }) {
      const came = events.findLastIndex(({ output }) => output);
      const chosen = events
        .slice(0, Math.max(0, came))
        .findLast(({ language }) => language)?.language;
      expect(shownLanguage.get()).toBe(chosen ?? "en");
      expect(document.dir).toBe(chosen === "ar" ? "rtl" : "ltr");
      expect(i18n.messages).toEqual(chosen ? { id: "word" } : {});
    },
  },
);
