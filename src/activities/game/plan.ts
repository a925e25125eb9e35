import { freshId } from "../../browser/chance";
import type { Keeping } from "../../browser/round/recorder";
import { profileId } from "../../browser/storage/profiles";
import type { GameContent } from "../../engine/games/formats";
import { GAME_TITLES, type Game } from "../../engine/games/game";
import type { GameBilling } from "../../engine/games/save";
import { FORMAT_VERSION } from "../../engine/history/version";
import type { Plan } from "../../engine/round/activity";
import type { Round } from "../../engine/round/round";

export interface GamePlan<
  Content extends GameContent = GameContent,
  State = unknown,
>
  extends Plan<Content, State>, Keeping {
  readonly game: Game<Content, State>;
  readonly billing: GameBilling;
  /** Tells it from every other plan, as a React key. */
  readonly key: string;
}

/** A round that was begun from a game's own kind of plan. */
export type RoundOf<Own extends GamePlan> = Round<
  Own["setup"],
  ReturnType<Own["activity"]["start"]>
> & { readonly plan: Own };

/** How a round is filed and, with a `log`, which earlier one it carries on. */
export interface Filing
  extends Keeping, Pick<GameBilling, "title" | "assignment"> {
  readonly log?: string;
}

/** For a round that the home screen leads back to. */
export function filedAt(
  game: GameContent["game"],
  title: string,
  href: string,
): Filing {
  return {
    title,
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: GAME_TITLES[game],
      title,
      href,
    },
  };
}

export function gamePlan<Content extends GameContent, State>(
  game: Game<Content, State>,
  content: Content,
  { title, assignment, ...keeping }: Filing,
): GamePlan<Content, State> {
  return {
    ...keeping,
    key: freshId(),
    game,
    activity: game.activityFor(content),
    setup: content,
    pausesOnBlur: true,
    billing: { profile: profileId(), title, assignment },
  };
}
