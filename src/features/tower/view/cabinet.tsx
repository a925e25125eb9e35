import { plural, t } from "@lingui/core/macro";
import type { Cabinet } from "../../arcade/view/cabinet";
import { towerGame, type TowerState } from "../model/rules";
import { Skyline } from "./Skyline";
import { Stage } from "./Stage";

export const cabinet: Cabinet<TowerState> = {
  game: towerGame,
  Stage,
  Poster: () => <Skyline floors={["home", "lit", "home"]} />,
  Prize: ({ state }) => <Skyline floors={state.floors} />,
  howToPlay: () =>
    t`Type the word to lay the floor. One slip puts its lights out, and two crack it. There is no hurry.`,
  headingOf: ({ floors: { length } }) =>
    plural(length, {
      one: "You built # floor",
      other: "You built # floors",
    }),
  aim: () => t`For the third star, let no floor crumble.`,
};
