import { fromCatalog } from "../catalog";
import { gameProgressFormat, mergeGameProgress } from "../games/progress";
import { bookmarkFormat, mergeBookmarks } from "../history/bookmarks";
import {
  completionFormat,
  textBodyFormat,
  textFormat,
  type RoundSummary,
} from "../history/formats";
import { mergeNotes, noteFormat } from "../history/notes";
import { pastJournalFormat, pastRoundFormat } from "../history/past";
import { laterCopy } from "../history/laterCopy";
import { keptLayoutFormat } from "../layouts/keptLayout";
import { greater } from "./order";
import { byId, deletableShelf, shelf, type Shelf } from "./shelf";
import type { ShelfName } from "./shelfNames";
import { laterNamed, namedFormat } from "./named";
import { mergeTaggings, taggingFormat } from "../tags/tags";
import { presetFormat } from "../tests/preset";

/** The same round as another profile's, where it competes with that profile's records. */
function underProfile(round: RoundSummary, profile: string): RoundSummary {
  const { record } = round;
  const moved = (key: string): string =>
    key.replace(JSON.stringify(round.profile), () => JSON.stringify(profile));
  return {
    ...round,
    profile,
    record: record && {
      ...record,
      kind: moved(record.kind),
      text: moved(record.text),
    },
  };
}

const SHARED_SHELVES: Partial<Record<ShelfName, Shelf>> = {
  rounds: deletableShelf({
    format: pastRoundFormat,
    merge: laterCopy,
    ownedBy: (round, profile) =>
      round.activity === "typing"
        ? underProfile(round, profile)
        : { ...round, profile },
  }),
  journals: shelf({ format: pastJournalFormat, keyOf: byId, merge: greater }),
  completions: shelf({
    format: completionFormat,
    keyOf: ({ course, lesson }) => [course, lesson],
    merge: (one, other) => greater(one, other, ({ stars }) => [stars]),
  }),
  texts: deletableShelf({
    format: textFormat,
    merge: (one, other) =>
      greater(one, other, ({ book, place, addedAt }) => [
        book?.choices ?? 0,
        place,
        -addedAt,
      ]),
  }),
  textBodies: shelf({
    format: textBodyFormat,
    keyOf: byId,
    merge: (one, other) =>
      greater(one, other, ({ chapters }) => [chapters?.length ?? 0]),
    ownedBy: (body) => body,
  }),
  bookmarks: shelf({
    format: bookmarkFormat,
    keyOf: byId,
    merge: mergeBookmarks,
  }),
  games: shelf({
    format: gameProgressFormat,
    keyOf: byId,
    merge: mergeGameProgress,
  }),
  layouts: deletableShelf({
    format: keptLayoutFormat,
    merge: (one, other) => greater(one, other, ({ revision }) => [revision]),
  }),
  presets: deletableShelf({ format: presetFormat, merge: laterNamed }),
  tags: deletableShelf({ format: namedFormat, merge: laterNamed }),
  taggings: shelf({ format: taggingFormat, keyOf: byId, merge: mergeTaggings }),
  notes: shelf({ format: noteFormat, keyOf: byId, merge: mergeNotes }),
};

const allShelves = fromCatalog((features) =>
  features.reduce(
    (all, { shelves }) => ({ ...all, ...shelves }),
    SHARED_SHELVES,
  ),
);

/** A kind of record, with its one reader and its one merge. */
export function shelfNamed(name: ShelfName): Shelf {
  const found = allShelves()[name];
  if (found === undefined) throw new Error(`No feature keeps ${name}`);
  return found;
}
