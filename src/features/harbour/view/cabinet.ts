import { plural, t } from "@lingui/core/macro";
import type { Cabinet } from "../../arcade/view/cabinet";
import { harbourGame, type HarbourState } from "../model/rules";
import { Poster } from "./Poster";
import { Stage } from "./Stage";

export const cabinet: Cabinet<HarbourState> = {
  game: harbourGame,
  Stage,
  Poster,
  howToPlay: () =>
    t`Type any boat’s word to light its way home. Golden boats are quick, and score double.`,
  headingOf: ({ run: { done } }) =>
    plural(done, {
      one: "You brought # boat home",
      other: "You brought # boats home",
    }),
  aim: () => t`For the third star, let no boat reach the sand.`,
};
