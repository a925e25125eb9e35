import * as v from "valibot";
import { gameNamed } from "../catalog";
import type { TypedKeys } from "../games/game";
import { strokesIn, type Stroke } from "../review/strokes";
import {
  gameJournalFormat,
  gameRoundFormat,
  gameSaveFormat,
  type GameJournal,
} from "../games/formats";
import {
  journalFormat,
  saveFormat,
  summaryFormat,
  type Journal,
  type Save,
} from "./formats";
import {
  importedRoundFormat,
  keyCountsFormat,
  type KeyCounts,
} from "./imported";
import { setupOf } from "./save";

export const pastRoundFormat = v.variant("activity", [
  summaryFormat,
  gameRoundFormat,
  importedRoundFormat,
]);
export const pastJournalFormat = v.variant("activity", [
  journalFormat,
  gameJournalFormat,
  keyCountsFormat,
]);

export const anySaveFormat = v.union([saveFormat, gameSaveFormat]);

/** All that a round of any activity changes in storage. Only typing has a completion or a bookmark. */
export type AnySave = v.InferOutput<typeof anySaveFormat> &
  Pick<Save, "completion" | "bookmark">;

/** Any round of a learner's history, and what was kept of its keys. */
export type PastRound = v.InferOutput<typeof pastRoundFormat>;
export type PastJournal = v.InferOutput<typeof pastJournalFormat>;

/** No lesson has this many of one key, and a damaged count must not fill the memory. */
const MOST_TRIES = 1000;

function strokesCounted({ keys }: KeyCounts): Stroke[] {
  return keys.flatMap(([key, tries, misses, time]) =>
    Array.from({ length: Math.min(tries, MOST_TRIES) }, (_, index) => {
      // Misses are spread evenly, since the coach gives the latest presses more weight.
      const isMissed = ((index + 0.5) * misses) % tries < misses;
      return {
        index,
        key,
        after: undefined,
        typedInstead: isMissed ? "" : undefined,
        time: isMissed || time === 0 ? undefined : time,
      };
    }),
  );
}

function keysReplayed(journal: Journal | GameJournal): TypedKeys | undefined {
  const { activity, content, log } = journal;
  if (activity === "game")
    return gameNamed(content.game).typing?.keysIn(content, log);
  const strokes = strokesIn({ ...setupOf(journal), goal: undefined }, log);
  return { text: content.text, strokes };
}

/** A damaged journal has none, and so hides no others. */
export function keysTypedIn(journal: Journal | GameJournal): TypedKeys {
  const none = { text: "", strokes: [] };
  try {
    return keysReplayed(journal) ?? none;
  } catch (error) {
    if (error instanceof SyntaxError) return none;
    throw error;
  }
}

export function strokesOf(journal: PastJournal): Stroke[] {
  return journal.activity === "imported"
    ? strokesCounted(journal)
    : keysTypedIn(journal).strokes;
}
