import type { FeatureRules } from "../../../core/catalog";
import { ms } from "../../../core/time";
import {
  drifted,
  nextArrival,
  type Drifter,
  type DriftState,
} from "../../arcade/model/drift";
import type { ArcadeTypes } from "../../arcade/model/formats";
import { arcadeGame, type ArcadeGame } from "../../arcade/model/game";
import {
  withKey,
  withTargetDone,
  withTargetLost,
  type Run,
} from "../../arcade/model/run";
import { dealApples, IN_THE_AIR } from "./deal";

declare module "../../../core/games/game" {
  interface GameTypes {
    windfall: ArcadeTypes;
  }
}

export interface WindfallState extends DriftState {
  /** The last apple to leave the air. */
  readonly last?: Drifter & { readonly isCaught: boolean };
}

/** How far apart the first apples hang. */
const FIRST_GAP = 0.13;

function appleOf(target: string, index: number, way: number): Drifter {
  return { target, index, way, span: IN_THE_AIR };
}

/** The lowest apple leaves, and the tree lets another go. */
function withNextApple(
  state: WindfallState,
  run: Run,
  isCaught: boolean,
): WindfallState {
  const [lowest, ...others] = state.drifters;
  if (lowest === undefined) return state;
  const index = lowest.index + IN_THE_AIR;
  const target = state.targets[index];
  return {
    ...state,
    run,
    last: { ...lowest, isCaught },
    drifters: target ? [...others, appleOf(target, index, 0)] : others,
  };
}

/** Single keys fall, and only the lowest can be caught. */
export const windfallGame: ArcadeGame<WindfallState> =
  arcadeGame<WindfallState>({
    name: "windfall",
    title: "Windfall",
    hasTimer: true,
    deal: dealApples,
    start: (opening) => ({
      ...opening,
      at: ms(0),
      drifters: opening.targets
        .slice(0, IN_THE_AIR)
        .map((key, index) =>
          appleOf(key, index, (IN_THE_AIR - 1 - index) * FIRST_GAP),
        ),
    }),
    targetOf: ({ drifters }) => drifters[0]?.target,
    judge(before, input, moment) {
      const state = drifted(before, moment.active);
      const target = state.drifters[0]?.target;
      const run = withKey(state.run, target, input, moment);
      return run.typed === target
        ? withNextApple(state, withTargetDone(run), true)
        : { ...state, run };
    },
    deadline: nextArrival,
    expire: (state, active) =>
      withNextApple(
        drifted(state, active),
        withTargetLost(state.run, true),
        false,
      ),
    isWon: ({ run }) => run.lost === 0,
  });

export const windfallRules: FeatureRules = { game: windfallGame };
