import type { Stamp } from "../history/save";
import { FORMAT_VERSION } from "../history/version";
import type { Round } from "../round/round";
import { GAME_RULES_VERSION, type GameRound, type GameSave } from "./formats";
import type { Game, GameContent } from "./game";

export type GameLabel = Pick<
  GameRound,
  "profile" | "title" | "assignment" | "language"
>;

export function toGameSave<Content extends GameContent, State>(
  game: Game<Content, State>,
  { plan, state, clock, outcome, log, pauses }: Round<Content, State>,
  { profile, title, assignment, language }: GameLabel,
  stamp: Stamp,
): GameSave {
  const { setup } = plan;
  const tally = game.tallyOf(state, clock.banked);
  const header = {
    version: FORMAT_VERSION,
    id: stamp.id,
    profile,
    activity: "game",
    rulesVersion: GAME_RULES_VERSION,
  } as const;
  return {
    version: FORMAT_VERSION,
    summary: {
      ...header,
      ...stamp,
      source: { kind: setup.game },
      ...(game.typing && { layout: game.typing.layoutOf(setup) }),
      ...(language && { language }),
      title,
      outcome: outcome ?? "interrupted",
      assignment,
      active: clock.banked,
      tally,
      ...((tally.keyed ?? tally.committed) && { pauses }),
    },
    journal: {
      ...header,
      content: game.partReached?.(setup, state) ?? setup,
      log,
    },
  };
}
