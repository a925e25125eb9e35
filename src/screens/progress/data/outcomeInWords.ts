import type { Delivery } from "../../../browser/transfer/mergeParcel";
import { TUTORS } from "../../../engine/history/imported";
import type { ShelfName } from "../../../engine/history/shelves";
import type { Parcel } from "../../../engine/transfer/parcel";
import { countOf, formatCount, listOf } from "../../../ui/figures/format";

const THINGS: Readonly<Partial<Record<ShelfName, (count: number) => string>>> =
  {
    rounds: (count) => countOf(count, "round"),
    completions: (count) => `stars for ${countOf(count, "lesson")}`,
    texts: (count) => countOf(count, "text"),
    coaches: () => "notes for the coach",
  };

/** "Added 12 rounds and stars for 3 lessons. 4 rounds were already here." */
export function deliveryInWords(
  { changed, roundsInFile }: Delivery,
  from: Parcel["from"],
): string {
  const added = Object.entries(THINGS).flatMap(([shelf, inWords]) => {
    const count = changed[shelf as ShelfName] ?? 0;
    return count > 0 ? inWords(count) : [];
  });
  const known = roundsInFile - (changed.rounds ?? 0);
  const source = from === "backup" ? "" : ` from ${TUTORS[from]}`;
  return [
    added.length > 0
      ? `Added ${listOf(added)}${source}.`
      : "Nothing was added.",
    ...(known > 0
      ? [
          `${formatCount(known)} ${known === 1 ? "round was" : "rounds were"} already here.`,
        ]
      : []),
  ].join(" ");
}
