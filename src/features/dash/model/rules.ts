import type { FeatureRules } from "../../../core/catalog";
import { countCharacters } from "../../../core/typing/fold";
import { dealWords } from "../../arcade/model/deal";
import type { ArcadeTypes } from "../../arcade/model/formats";
import { arcadeGame, isTimed, type ArcadeGame } from "../../arcade/model/game";
import { bounded } from "../../arcade/model/pace";
import { withKey, withTargetDone } from "../../arcade/model/run";
import { raceTime, shadowAt, type Race } from "./shadow";

declare module "../../../core/games/game" {
  interface GameTypes {
    dash: ArcadeTypes;
  }
}

export interface DashState extends Race {
  /** The keys typed and the race's time at the end of each leg so far. */
  readonly splits: readonly (readonly [keys: number, time: number])[];
  /** How many keys ahead of the shadow the last key left the player. */
  readonly lead: number;
}

const LEGS = 5;
/** For each key of the race. */
export const WINNERS_POINTS = 5;

function isWon({ run, length, lead }: DashState): boolean {
  return run.rightKeys === length && lead > 0;
}

function raceOf(state: DashState): number[] | undefined {
  const { splits } = state;
  if (!isTimed(state) || splits.length < LEGS) return undefined;
  return splits.map(([keys, time], leg) => {
    // The clock starts at the first key, which so takes no time.
    const [keysBefore, timeBefore] = splits[leg - 1] ?? [1, 0];
    return bounded((time - timeBefore) / Math.max(1, keys - keysBefore));
  });
}

/** A race against the player's own last run, in which a wrong key costs more than haste gains. */
export const dashGame: ArcadeGame<DashState> = arcadeGame<DashState>({
  name: "dash",
  title: "Shadow Dash",
  hasTimer: true,
  deal: dealWords,
  start: (opening) => ({
    ...opening,
    length: countCharacters(opening.targets.join("")),
    splits: [],
    lead: 0,
  }),
  targetOf: ({ targets, run }) => targets[run.done],
  judge(before, input, moment) {
    const { targets, length, splits } = before;
    const target = targets[before.run.done];
    const keyed = withKey(before.run, target, input, moment);
    const run = keyed.typed === target ? withTargetDone(keyed) : keyed;
    const race = { ...before, run };
    const endsLeg = run.rightKeys * LEGS >= (splits.length + 1) * length;
    const state: DashState = {
      ...race,
      lead: run.rightKeys - shadowAt(race, moment.active),
      splits:
        endsLeg && splits.length < LEGS
          ? [...splits, [run.rightKeys, raceTime(race, moment.active)]]
          : splits,
    };
    const prize = isWon(state) && !run.isAmiss ? WINNERS_POINTS * length : 0;
    return { ...state, run: { ...run, score: run.score + prize } };
  },
  isWon,
  raceOf,
});

export const dashRules: FeatureRules = { game: dashGame };
