import type { ComponentType } from "react";
import type { RoundActor } from "../../../core/round/machine";
import type { Tempo } from "../../../play/game/useGlide";
import type { ArcadeGame, ArcadeState } from "../model/game";

export interface StageProps<State extends ArcadeState = ArcadeState> {
  readonly state: State;
  readonly actor: RoundActor;
  readonly tempo: Tempo;
  /** Whether the player has asked for less motion. */
  readonly isStill: boolean;
}

/** One game's art and words. The arcade draws all that is around them. */
export interface Cabinet<State extends ArcadeState = ArcadeState> {
  readonly game: ArcadeGame<State>;
  readonly Stage: ComponentType<StageProps<State>>;
  readonly Poster: ComponentType;
  /** Above a result. Left out, it is the poster. */
  readonly Prize?: ComponentType<{ readonly state: State }>;
  readonly howToPlay: (state: State) => string;
  readonly headingOf: (state: State) => string;
  /** What the third star needs. */
  readonly aim: () => string;
}
