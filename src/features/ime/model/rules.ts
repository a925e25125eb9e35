import type { FeatureRules } from "../../../core/catalog";
import type { Game } from "../../../core/games/game";
import { ms } from "../../../core/time";
import { contentOfStep } from "./content";
import {
  contentFormat,
  stepFormat,
  type ImeContent,
  type ImeStep,
  type Order,
} from "./formats";
import { writing, type Writing } from "./writing";

declare module "../../../core/games/game" {
  interface GameTypes {
    ime: { content: ImeContent; step: ImeStep; progress: never };
  }
}

function kindOf(order: Order): string {
  const { language, mode, amount, list, hasPunctuation } = order;
  return [language, mode, amount, list, hasPunctuation].join(" ");
}

/** It is kept as a game is, and has no `typing` rules, so it reaches no words a minute, heat map or coach. */
export const imeGame: Game<ImeContent, Writing, ImeStep> = {
  name: "ime",
  title: "IME",
  format: contentFormat,
  step: {
    kind: "ime",
    format: stepFormat,
    contentOf: contentOfStep,
    // One that waits for its words is not yet made.
    recipeOf: ({ kind, order, text }) => (text ? { kind, order } : undefined),
  },
  activityFor: () => writing,
  tallyOf: ({ order, attempts, missed, right }, active = ms(0)) => ({
    attempts,
    errors: missed.length,
    score: 0,
    committed: { language: order.language, kind: kindOf(order), right, active },
  }),
  troublesIn: ({ missed }) => [...missed],
  identityOf: ({ order, text }) => `${kindOf(order)} ${text}`,
};

export const imeRules: FeatureRules = { game: imeGame };
