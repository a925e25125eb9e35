import * as v from "valibot";
import { gameTallyFormat } from "../../../core/games/formats";
import {
  addGameTallies,
  hasPoints,
  type GameTally,
} from "../../../core/games/game";
import { netKph } from "../../../core/games/keyed";
import { writtenIn } from "../../../core/games/written";
import { charactersAMinute } from "../../../core/games/committed";
import { count, duration } from "../../../core/history/fields";
import type { Targets } from "../../../core/links/typeLink";
import { ms, type Ms } from "../../../core/time";
import {
  addTallies,
  KEYS_PER_WORD,
  wpm,
  type Tally,
} from "../../../core/typing/figures";

export const gamesPlayedFormat = v.object({
  ...gameTallyFormat.entries,
  written: v.optional(
    v.object({ right: count, attempts: count, active: duration }),
  ),
  active: duration,
});
export type GamesPlayed = GameTally & { readonly active: Ms };

/** What some work adds up to. Games are counted apart, since an answer is not a key. */
export interface Effort {
  readonly tally: Tally;
  readonly games?: GamesPlayed;
  /** The part of the tally that is from tests on prose, which have a gross and a net speed. */
  readonly prose?: Tally;
}

export function addGames(
  played: readonly GamesPlayed[],
): GamesPlayed | undefined {
  if (played.length === 0) return undefined;
  return {
    ...addGameTallies(played),
    active: ms(played.reduce((sum, { active }) => sum + active, 0)),
  };
}

export function addEfforts(efforts: readonly Effort[]): Effort {
  const onProse = efforts.flatMap(({ prose }) => prose ?? []);
  return {
    ...(onProse.length > 0 && { prose: addTallies(onProse) }),
    tally: addTallies(efforts.map(({ tally }) => tally)),
    games: addGames(efforts.flatMap(({ games }) => games ?? [])),
  };
}

/** Its tests on prose, if it has no other typing. */
export function proseAlone({ tally, prose }: Effort): Tally | undefined {
  return prose?.attempts === tally.attempts ? prose : undefined;
}

/** Its games, if it has no typing. */
export function gamesAlone({ tally, games }: Effort): GamesPlayed | undefined {
  return tally.attempts === 0 ? games : undefined;
}

/** With data entry or a test through an input method, a try that meets the targets beats a faster one. */
export function isTimedEntry({ games }: Effort): boolean {
  return games !== undefined && (games.keyed ?? writtenIn(games)) !== undefined;
}

/** The one figure that games are ranked by: their points, or else their keystrokes an hour or characters a minute. */
export function meritOf(games: GamesPlayed): number {
  if (hasPoints(games)) return games.score;
  if (games.keyed) return netKph(games.keyed);
  const written = writtenIn(games);
  return written ? charactersAMinute(written) : 0;
}

/** Its typing, in which a test on prose is credited with its net keys: the speed of prose alone is then its net speed. */
export function creditedTally({ tally, prose }: Effort): Tally {
  if (prose === undefined) return tally;
  const net = Math.max(0, prose.attempts - prose.uncorrected * KEYS_PER_WORD);
  return {
    ...tally,
    correct: Math.max(0, tally.correct - prose.correct) + net,
  };
}

/** The one figure that some work is shown and sorted by. */
export function speedOf(effort: Effort): number {
  const games = gamesAlone(effort);
  return games ? meritOf(games) : wpm(creditedTally(effort));
}

/** Whether its data entry is quick enough, as the speed is shown. Undefined without both data entry and a target for it. */
export function reachesKph(
  { games }: Effort,
  { kph }: Targets,
): boolean | undefined {
  return kph === undefined || games?.keyed === undefined
    ? undefined
    : Math.round(netKph(games.keyed)) >= kph;
}

/** The other targets are for typing. Where there is none, the games are held to the accuracy target. */
export function asJudged(effort: Effort, targets: Targets): [Tally, Targets] {
  const games = gamesAlone(effort);
  return games
    ? [
        { ...effort.tally, attempts: games.attempts, errors: games.errors },
        { accuracy: targets.accuracy },
      ]
    : [creditedTally(effort), targets];
}
