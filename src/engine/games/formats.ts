import * as v from "valibot";
import {
  gardenFormat,
  gardenStandingFormat,
  mergeGardens,
} from "../garden/formats";
import { grammarFormat, grammarStandingFormat } from "../grammar/formats";
import {
  count,
  day,
  duration,
  moment,
  owned,
  version,
} from "../history/fields";
import { lyricsFormat, songBestFormat } from "../lyrics/formats";
import { GAME_TITLES, type GameName } from "./game";

/* The shapes of what the games store. */

/** Stored with every round. Raise it when the same journal would score differently. */
export const GAME_RULES_VERSION = 1;

export const gameName = v.picklist(Object.keys(GAME_TITLES) as GameName[]);
export const contentFormat = v.variant("game", [
  lyricsFormat,
  grammarFormat,
  gardenFormat,
]);
export const gameTallyFormat = v.object({
  attempts: count,
  errors: count,
  score: count,
});

const header = { ...owned, activity: v.literal("game"), rulesVersion: count };

export const gameRoundFormat = v.object({
  ...header,
  revision: count,
  source: v.object({ kind: gameName }),
  /** A game has none. */
  layout: v.optional(v.string()),
  title: v.string(),
  startedAt: moment,
  day,
  outcome: v.picklist(["finished", "timed-out", "lost", "interrupted"]),
  assignment: v.optional(v.object({ key: v.string(), task: count })),
  active: duration,
  tally: gameTallyFormat,
});

export const gameJournalFormat = v.object({
  ...header,
  content: contentFormat,
  log: v.string(),
});

export const gameSaveFormat = v.object({
  version,
  summary: gameRoundFormat,
  journal: gameJournalFormat,
});

/** What outlasts a game's rounds. Its id tells it from every other. */
export const standingFormat = v.variant("kind", [
  songBestFormat,
  grammarStandingFormat,
  gardenStandingFormat,
]);

export type GameContent = v.InferOutput<typeof contentFormat>;
export type GameRound = v.InferOutput<typeof gameRoundFormat>;
export type GameJournal = v.InferOutput<typeof gameJournalFormat>;
export type GameSave = v.InferOutput<typeof gameSaveFormat>;
export type GameStanding = v.InferOutput<typeof standingFormat>;

/** Of two copies, the one with more to show for it. */
export function mergeStandings(
  own: GameStanding,
  other: GameStanding,
): GameStanding {
  if (own.kind === "garden" && other.kind === "garden")
    return mergeGardens(own, other);
  if (own.kind === "grammar" && other.kind === "grammar")
    return other.answered > own.answered ? other : own;
  if (own.kind !== "song" || other.kind !== "song") return own;
  const [better, worse] = other.score > own.score ? [other, own] : [own, other];
  return worse.stars > better.stars
    ? { ...better, stars: worse.stars }
    : better;
}
