import * as v from "valibot";
import { allGames, fromCatalog } from "../catalog";
import {
  count,
  day,
  duration,
  moment,
  owned,
  restored,
  version,
} from "../history/fields";
import { IME_LANGUAGES } from "../tests/inputMethods";
import type { Game, GameContent, GameName } from "./game";

/* The shapes of what the games store. */

/** Stored with every round. Raise it when the same journal would score differently. */
export const GAME_RULES_VERSION = 1;

type Format<Value> = v.GenericSchema<unknown, Value>;

/** A value is read by the format of whichever game its `key` names. */
export function variantFrom<Value>(
  key: string,
  optionOf: (game: Game) => [name: string, format: Format<Value>] | undefined,
): Format<Value> {
  const formats = fromCatalog(
    () =>
      new Map<unknown, Format<Value>>(
        allGames()
          .map(optionOf)
          .filter((option) => option !== undefined),
      ),
  );
  return v.lazy(
    (value) =>
      formats().get((Object(value) as Record<string, unknown>)[key]) ??
      v.never(),
  );
}

export const gameName = v.custom<GameName>((value) =>
  allGames().some(({ name }) => name === value),
);
export const contentFormat = variantFrom<GameContent>(
  "game",
  ({ name, format }) => [name, format],
);
export const gameTallyFormat = v.object({
  attempts: count,
  errors: count,
  score: count,
  keyed: v.optional(
    v.object({ gross: count, net: count, offPad: count, active: duration }),
  ),
  committed: v.optional(
    v.object({
      language: v.picklist(IME_LANGUAGES),
      kind: v.string(),
      right: count,
      active: duration,
    }),
  ),
});

const header = { ...owned, activity: v.literal("game"), rulesVersion: count };

export const gameRoundFormat = v.object({
  ...header,
  revision: count,
  restored,
  source: v.object({ kind: gameName }),
  /** Only a game of touch typing has one. */
  layout: v.optional(v.string()),
  /** The language that was being typed, if that was not its layout's. */
  language: v.optional(v.string()),
  title: v.string(),
  startedAt: moment,
  day,
  lastDay: v.optional(day),
  outcome: v.picklist(["finished", "timed-out", "lost", "interrupted"]),
  assignment: v.optional(v.object({ key: v.string(), task: count })),
  /** The ids of the tags that were in force as it began, parted by spaces. */
  tags: v.optional(v.string()),
  active: duration,
  tally: gameTallyFormat,
  /** Noted only for data entry and input methods, where it rules out a best. */
  pauses: v.optional(count),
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

export type GameRound = v.InferOutput<typeof gameRoundFormat>;
export type GameJournal = v.InferOutput<typeof gameJournalFormat>;
export type GameSave = v.InferOutput<typeof gameSaveFormat>;
