import type { Delivery } from "../../../browser/transfer/mergeParcel";
import { TUTORS } from "../../../engine/history/imported";
import type { ShelfName } from "../../../engine/history/shelfNames";
import type { Parcel } from "../../../engine/transfer/parcel";
import { countOf, formatCount } from "../../../ui/figures/format";
import { listOf } from "../../../ui/figures/phrases";

const THINGS: Readonly<Partial<Record<ShelfName, (count: number) => string>>> =
  {
    rounds: (count) => countOf(count, "round"),
    completions: (count) => `stars for ${countOf(count, "lesson")}`,
    texts: (count) => countOf(count, "text"),
    coaches: () => "notes for the coach",
    assignments: (count) => countOf(count, "assignment"),
    classes: (count) => (count === 1 ? "1 class" : `${count} classes`),
    results: (count) => countOf(count, "gradebook result"),
    songs: (count) => countOf(count, "song"),
    games: () => "standings in the games",
  };

function thingsInWords(countOn: (shelf: ShelfName) => number): string {
  return listOf(
    Object.entries(THINGS).flatMap(([shelf, inWords]) => {
      const count = countOn(shelf as ShelfName);
      return count > 0 ? inWords(count) : [];
    }),
  );
}

/** "Added 12 rounds and stars for 3 lessons. 4 rounds were already here." */
export function deliveryInWords(
  { changed, added, roundsInFile }: Delivery,
  from: Parcel["from"],
): string {
  const fresh = thingsInWords((shelf) => added[shelf] ?? 0);
  const updated = thingsInWords(
    (shelf) => (changed[shelf] ?? 0) - (added[shelf] ?? 0),
  );
  const known = roundsInFile - (changed.rounds ?? 0);
  const source = from === "backup" ? "" : ` from ${TUTORS[from]}`;
  return [
    fresh ? `Added ${fresh}${source}.` : "Nothing was added.",
    updated && `Updated ${updated}.`,
    known > 0 &&
      `${formatCount(known)} ${known === 1 ? "round was" : "rounds were"} already here.`,
  ]
    .filter(Boolean)
    .join(" ");
}
