import { plural, t } from "@lingui/core/macro";
import type { Cabinet } from "../../arcade/view/cabinet";
import { windfallGame, type WindfallState } from "../model/rules";
import { Poster } from "./Poster";
import { Stage } from "./Stage";

export const cabinet: Cabinet<WindfallState> = {
  game: windfallGame,
  Stage,
  Poster,
  howToPlay: () => t`Type the key on the big red apple to catch it.`,
  headingOf: ({ run: { done } }) =>
    plural(done, {
      one: "You caught # apple",
      other: "You caught # apples",
    }),
  aim: () => t`For the third star, let no apple land.`,
};
