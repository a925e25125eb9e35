import { expect } from "@playwright/test";
import type { Plan } from "../../../src/core/round/activity";
import type { RoundSnapshot } from "../../../src/core/round/machine";
import "../../../src/features/catalog";
import type { Oracle } from "../oracle";
import { gameNamed } from "../../../src/core/catalog";
import type { GameContent } from "../../../src/core/games/game";

export function planOf(content: GameContent): Plan {
  const activity = gameNamed(content.game).activityFor(content);
  return { activity, setup: content, pausesOnBlur: true };
}

/** Out of play, Enter belongs to the panel. */
export const isInPlay = (snapshot: RoundSnapshot) =>
  snapshot.matches("playing") || snapshot.matches("idle");

/** Where the next move is taken at once. How far a round has come is told apart only there. */
export const isAtHand = (snapshot: RoundSnapshot) =>
  snapshot.matches({ playing: "running" }) ||
  snapshot.matches({ playing: "review" });

/** What every game shows and tells a screen reader, with its own stage and lines for the rest. */
export function gameSight(
  oracle: Oracle,
  own: { stage: object; says: string; ending: string },
) {
  const { state, countIn, isInPlay } = oracle;
  const says = {
    intro: "",
    playing: countIn > 0 ? "Starting in 3 seconds." : own.says,
    idle: "The clock has stopped",
    paused: "Paused.",
    "level-complete": own.ending,
  }[state];
  return {
    showsStage: isInPlay,
    said: expect.stringContaining(says),
    ...(isInPlay && own.stage),
  };
}
