import type { FeatureRules } from "../../../core/catalog";
import { dealWords } from "../../arcade/model/deal";
import type { ArcadeTypes } from "../../arcade/model/formats";
import {
  arcadeGame,
  type ArcadeGame,
  type ArcadeState,
} from "../../arcade/model/game";
import { withKey, withTargetDone } from "../../arcade/model/run";

declare module "../../../core/games/game" {
  interface GameTypes {
    tower: ArcadeTypes;
  }
}

/** A `home` is a lit floor that someone has moved into. */
export type Floor = "bare" | "lit" | "home";

export interface TowerState extends ArcadeState {
  /** From the ground up. */
  readonly floors: readonly Floor[];
  readonly cleanInARow: number;
  /** Whether the last word built nothing. */
  readonly hasCrumbled: boolean;
}

/** So many clean words in a row bring a neighbour. */
export const WORDS_FOR_A_HOME = 3;
export const HOME_WORTH = 2;
const MOST_SLIPS = 1;

/** What the word in hand will build, unless it gets another slip. */
export function floorInHand(state: TowerState): Floor | undefined {
  const { slips } = state.run;
  if (slips > 0) return slips > MOST_SLIPS ? undefined : "bare";
  return (state.cleanInARow + 1) % WORDS_FOR_A_HOME === 0 ? "home" : "lit";
}

/** No clock: each word is a floor, as good as it was typed. */
export const towerGame: ArcadeGame<TowerState> = arcadeGame<TowerState>({
  name: "tower",
  title: "Cloud Tower",
  hasTimer: false,
  deal: dealWords,
  start: (opening) => ({
    ...opening,
    floors: [],
    cleanInARow: 0,
    hasCrumbled: false,
  }),
  targetOf: ({ targets, run }) => targets[run.done],
  judge(state, input, moment) {
    const target = state.targets[state.run.done];
    const run = withKey(state.run, target, input, moment);
    if (run.typed !== target) return { ...state, run };
    const floor = floorInHand(state);
    return {
      ...state,
      run: withTargetDone(run, floor === "home" ? HOME_WORTH : 1),
      floors: floor ? [...state.floors, floor] : state.floors,
      cleanInARow: run.slips === 0 ? state.cleanInARow + 1 : 0,
      hasCrumbled: floor === undefined,
    };
  },
  isWon: ({ floors, targets }) => floors.length === targets.length,
});

export const towerRules: FeatureRules = { game: towerGame };
