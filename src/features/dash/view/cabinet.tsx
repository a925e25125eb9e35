import { t } from "@lingui/core/macro";
import { isTimed } from "../../arcade/model/game";
import type { Cabinet } from "../../arcade/view/cabinet";
import { dashGame, type DashState } from "../model/rules";
import { PhotoFinish } from "./PhotoFinish";
import { Stage } from "./Stage";

function howToPlay(state: DashState): string {
  if (!isTimed(state))
    return t`Type the words to run. Your shadow gains on you only when you slip.`;
  return state.content.earlierRace
    ? t`Type the words to run. Your shadow runs your last race, and leaps ahead when you slip.`
    : t`Type the words to run. When you slip, your shadow leaps ahead.`;
}

export const cabinet: Cabinet<DashState> = {
  game: dashGame,
  Stage,
  Poster: () => <PhotoFinish isWon />,
  Prize: ({ state }) => <PhotoFinish isWon={dashGame.rules.isWon(state)} />,
  howToPlay,
  headingOf: (state) =>
    dashGame.rules.isWon(state)
      ? t`You beat your shadow!`
      : t`Your shadow won this one`,
  aim: () => t`For the third star, beat your shadow.`,
};
