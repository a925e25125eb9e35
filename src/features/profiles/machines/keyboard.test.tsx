// @vitest-environment jsdom
import { beforeEach, expect } from "vitest";
import { fromCallback } from "xstate";
import { walkEveryPath } from "../../../app/testing/walk";
import { us } from "../../../core/content/layouts/us";
import { DEFAULT_SETTINGS } from "../../../core/history/settings";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { keyboardMachine } from "./keyboard";

const GERMAN = { layout: { ...us, id: "de" } };

beforeEach(() => ownKeyboard.set(undefined));

walkEveryPath(
  keyboardMachine.provide({ actors: { choices: fromCallback(() => {}) } }),
  {
    events: [
      ...["us", "de"].map((layout) => ({
        type: "chosen" as const,
        choice: { ...DEFAULT_SETTINGS, layout },
      })),
      { type: "chosen", choice: DEFAULT_SETTINGS, mayBeGuessed: true },
    ],
    outcomes: {
      fetchKeyboard: [{ output: GERMAN }, { error: "offline" }],
      guessKeyboard: [{ output: GERMAN }, { error: "offline" }],
    },
    distinguish: ({ context }) => context.choice?.layout,
    check(_, { events, calls }) {
      const chosen = events.flatMap(({ choice }) => choice?.layout ?? []);
      expect(calls.filter(([name]) => name === "fetchKeyboard")).toHaveLength(
        chosen.filter((id, at) => id === "de" && chosen[at - 1] !== id).length,
      );
      // The last keyboard stays while the next is fetched.
      const choices = events.filter(({ choice }) => choice);
      const news = choices.filter((_, at) => chosen[at] !== chosen[at - 1]);
      expect(calls.filter(([name]) => name === "guessKeyboard")).toHaveLength(
        news.filter(({ mayBeGuessed }) => mayBeGuessed).length,
      );
      const last = events.findLast(
        (event) =>
          !event.choice ||
          (news.includes(event) &&
            event.choice.layout === "us" &&
            !event.mayBeGuessed),
      );
      const isStandIn =
        last?.type.includes("error") === true &&
        events.slice(0, events.indexOf(last)).findLast(({ choice }) => choice)!
          .choice.layout === "de";
      expect(ownKeyboard.get()).toEqual(
        last && (last.output ?? { layout: us, isStandIn }),
      );
    },
  },
);
