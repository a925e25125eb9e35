import type { FeatureRules } from "../../../core/catalog";
import type { Game } from "../../../core/games/game";
import { ms } from "../../../core/time";
import { contentFormat, type ImeContent, type Order } from "./formats";
import { writing, type Writing } from "./writing";

declare module "../../../core/games/game" {
  interface GameTypes {
    ime: { content: ImeContent; step: never; progress: never };
  }
}

function kindOf(order: Order): string {
  const { language, mode, amount, list, hasPunctuation } = order;
  return [language, mode, amount, list, hasPunctuation].join(" ");
}

/** It is kept as a game is, and has no `typing` rules, so it reaches no words a minute, heat map or coach. */
export const imeGame: Game<ImeContent, Writing> = {
  name: "ime",
  title: "IME",
  format: contentFormat,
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
