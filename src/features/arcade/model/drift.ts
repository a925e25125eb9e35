import { ms, type Ms } from "../../../core/time";
import { isTimed, shareOver, type ArcadeState } from "./game";

/* For the games whose targets come towards the player. They move at the player's own pace. */

export interface Drifter {
  /** Its place among the round's targets. */
  readonly index: number;
  readonly target: string;
  /** How much of its way it has come, from 0 to 1. */
  readonly way: number;
  /** How many keys the player should have to type before it is done. */
  readonly span: number;
}

export interface DriftState<Own extends Drifter = Drifter> extends ArcadeState {
  readonly drifters: readonly Own[];
  /** The active time at which each had come its `way`. */
  readonly at: Ms;
}

/** How much more time there is than the player needs. It tightens as a round goes on. */
const SLACK = { first: 2, last: 1.5 } as const;
/** With no timer, a target waits here. */
const WAITING_PLACE = 0.85;

function keysToCross(state: DriftState, { span }: Drifter): number {
  return span * (SLACK.first + (SLACK.last - SLACK.first) * shareOver(state));
}

function timeToCross(state: DriftState, drifter: Drifter): number {
  return keysToCross(state, drifter) * state.run.pace;
}

export function wayAt(
  state: DriftState,
  drifter: Drifter,
  active: number,
): number {
  const since = isTimed(state) ? active - state.at : 0;
  return Math.min(1, drifter.way + since / timeToCross(state, drifter));
}

/** When it would get away, if no key came. */
export function arrivalOf(state: DriftState, drifter: Drifter): number {
  return state.at + (1 - drifter.way) * timeToCross(state, drifter);
}

export function mostPressing<Own extends Drifter>(
  state: DriftState<Own>,
): Own | undefined {
  return state.drifters.toSorted(
    (a, b) => arrivalOf(state, a) - arrivalOf(state, b),
  )[0];
}

export function nextArrival(state: DriftState): Ms | undefined {
  const first = mostPressing(state);
  return first && isTimed(state)
    ? ms(Math.ceil(arrivalOf(state, first)))
    : undefined;
}

/** With no timer, it is each key that moves them. */
export function drifted<State extends DriftState>(
  state: State,
  active: Ms,
): State {
  const drifters = state.drifters.map((drifter) => ({
    ...drifter,
    way: isTimed(state)
      ? wayAt(state, drifter, active)
      : Math.min(WAITING_PLACE, drifter.way + 1 / keysToCross(state, drifter)),
  }));
  return { ...state, drifters, at: active };
}
