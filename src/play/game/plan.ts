import { freshId } from "../../platform/chance";
import type { Keeping, Scribe } from "../round/keeping";
import { profileId } from "../../platform/storage/profiles";
import { type Game, type GameContent } from "../../core/games/game";
import { toGameSave, type GameLabel } from "../../core/games/save";
import { FORMAT_VERSION } from "../../core/history/version";
import type { Activity, Input, Plan } from "../../core/round/activity";
import type { RoundOf } from "../../core/round/round";
import { gameNamed } from "../../core/catalog";
import { gameTitle } from "../../i18n/games";

export interface GamePlan<
  Content extends GameContent = GameContent,
  State = unknown,
  Move extends Input = Input,
>
  extends Plan<Content, State, Move>, Keeping {
  readonly scribe: Scribe;
  readonly game: Game<Content, State>;
  readonly label: GameLabel;
  /** Tells it from every other plan, as a React key. */
  readonly key: string;
}

export type { RoundOf };

const scribe: Scribe<RoundOf<GamePlan>> = {
  hasAttempt: ({ plan, state }) => plan.game.tallyOf(state).attempts > 0,
  toSave: (round, stamp) =>
    toGameSave(round.plan.game, round, round.plan.label, stamp),
};

/** How a round is filed and, with a `log`, which earlier one it carries on. */
export interface Filing
  extends Keeping, Pick<GameLabel, "title" | "assignment"> {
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
      caption: gameTitle(gameNamed(game)),
      title,
      href,
    },
  };
}

export function gamePlan<
  Content extends GameContent,
  State,
  Move extends Input = Input,
>(
  game: {
    activityFor(content: Content): Activity<Content, State, Move>;
  } & Game<Content, State>,
  content: Content,
  { title, assignment, ...keeping }: Filing,
): GamePlan<Content, State, Move> {
  return {
    ...keeping,
    key: freshId(),
    game,
    scribe,
    activity: game.activityFor(content),
    setup: content,
    pausesOnBlur: true,
    label: { profile: profileId(), title, assignment },
  };
}
