import { isTimed, type ArcadeState } from "../../arcade/model/game";

/* The shadow runs the player's last race again. Places on the track are counted in keys. */

export interface Race extends ArcadeState {
  readonly length: number;
}

/** A wrong key gives the shadow this many keys' time, so that no speed makes up for guessing. */
export const STUMBLE = 3;
/** With no timer, how far the shadow goes for each right key. One slip in ten then just loses. */
const UNTIMED_STRIDE = 0.7;
/** A real race has its stumbles in it, and so must a made-up one. */
const FIRST_ALLOWANCE = 1.25;

/** The time for a key in each leg. Before any race, it is a little over the player's usual one. */
function legsOf({ content }: Race): readonly number[] {
  return content.earlierRace ?? [content.pace * FIRST_ALLOWANCE];
}

function timeLost(race: Race): number {
  const legs = legsOf(race);
  const pace = legs.reduce((sum, leg) => sum + leg, 0) / legs.length;
  return race.run.errors * STUMBLE * pace;
}

/** The time on the race's own clock, which each stumble puts forward. */
export function raceTime(race: Race, active: number): number {
  return active + timeLost(race);
}

export function shadowAt(race: Race, active: number): number {
  const { run, length } = race;
  if (!isTimed(race))
    return Math.min(
      length,
      run.rightKeys * UNTIMED_STRIDE + run.errors * STUMBLE,
    );
  const legs = legsOf(race);
  const keysALeg = length / legs.length;
  let left = raceTime(race, active);
  for (const [leg, pace] of legs.entries()) {
    if (left < keysALeg * pace) return leg * keysALeg + left / pace;
    left -= keysALeg * pace;
  }
  return length;
}

/** The active times at which the shadow ends each leg. */
export function legEnds(race: Race): number[] {
  if (!isTimed(race)) return [];
  const legs = legsOf(race);
  let time = -timeLost(race);
  return legs.map((pace) => (time += (pace * race.length) / legs.length));
}
