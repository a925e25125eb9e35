import type { FeatureRules } from "../../../core/catalog";
import { ms } from "../../../core/time";
import { countCharacters } from "../../../core/typing/fold";
import { dealWords } from "../../arcade/model/deal";
import {
  drifted,
  mostPressing,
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
} from "../../arcade/model/run";

declare module "../../../core/games/game" {
  interface GameTypes {
    harbour: ArcadeTypes;
  }
}

export interface Boat extends Drifter {
  readonly lane: number;
  /** It comes sooner than the others, and is worth more. */
  readonly isGolden: boolean;
}

export interface HarbourState extends DriftState<Boat> {
  /** The targets that have not yet set sail, by their places. */
  readonly waiting: readonly number[];
  /** The boat whose word has been begun. */
  readonly chosen?: number;
  /** The last boat to leave the sea. */
  readonly last?: Boat & { readonly isHome: boolean };
}

export const LANES: readonly number[] = [1, 0, 2];
export const GOLDEN = { every: 5, span: 0.65, worth: 2 } as const;
/** The time to read a word and choose it, in keys. */
const CHOOSING = 2;

/** No two boats at sea begin with the same key, so the first key always chooses one. */
function launched(state: HarbourState, lane: number): HarbourState {
  const { drifters, targets, waiting } = state;
  if (drifters.some((boat) => boat.lane === lane)) return state;
  const initials = drifters.map(({ target }) => target.codePointAt(0));
  const index = waiting.find(
    (one) => !initials.includes(targets[one]?.codePointAt(0)),
  );
  const target = targets[index ?? -1];
  if (index === undefined || target === undefined) return state;
  const isGolden = (targets.length - waiting.length + 1) % GOLDEN.every === 0;
  const keys = drifters.reduce(
    (sum, boat) => sum + countCharacters(boat.target),
    countCharacters(target) + CHOOSING,
  );
  const span = isGolden ? keys * GOLDEN.span : keys;
  return {
    ...state,
    waiting: waiting.filter((one) => one !== index),
    drifters: [...drifters, { index, target, lane, isGolden, span, way: 0 }],
  };
}

function without(
  state: HarbourState,
  boat: Boat,
  isHome: boolean,
): HarbourState {
  return LANES.reduce<HarbourState>(launched, {
    ...state,
    chosen: state.chosen === boat.index ? undefined : state.chosen,
    drifters: state.drifters.filter(({ index }) => index !== boat.index),
    last: { ...boat, isHome },
  });
}

export function chosenBoat(state: HarbourState): Boat | undefined {
  return state.drifters.find(({ index }) => index === state.chosen);
}

/** Words sail in at different speeds, and the player chooses which to bring home first. */
export const harbourGame: ArcadeGame<HarbourState> = arcadeGame<HarbourState>({
  name: "harbour",
  title: "Harbour Lights",
  hasTimer: true,
  deal: dealWords,
  start: (opening) =>
    LANES.reduce<HarbourState>(launched, {
      ...opening,
      at: ms(0),
      drifters: [],
      waiting: [...opening.targets.keys()],
    }),
  targetOf: (state) => (chosenBoat(state) ?? mostPressing(state))?.target,
  judge(before, input, moment) {
    const state = drifted(before, moment.active);
    const boat =
      chosenBoat(state) ??
      state.drifters.find(({ target }) => target.startsWith(input));
    const run = withKey(state.run, boat?.target, input, moment);
    if (run.typed !== boat?.target)
      return { ...state, run, chosen: boat?.index };
    const worth = boat.isGolden ? GOLDEN.worth : 1;
    return without({ ...state, run: withTargetDone(run, worth) }, boat, true);
  },
  deadline: nextArrival,
  expire(before, active) {
    const state = drifted(before, active);
    const boat = mostPressing(state);
    if (boat === undefined) return state;
    const run = withTargetLost(state.run, boat.index === state.chosen);
    return without({ ...state, run }, boat, false);
  },
  isWon: ({ run }) => run.lost === 0,
});

export const harbourRules: FeatureRules = { game: harbourGame };
