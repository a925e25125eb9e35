/** Apart from the shelves' formats, so that opening the database does not fetch them all. Rounds come before their journals. */
export const SHELF_NAMES = [
  "rounds",
  "journals",
  "completions",
  "texts",
  "textBodies",
  "coaches",
  "assignments",
  "classes",
  "results",
  "songs",
  "games",
] as const;

export type ShelfName = (typeof SHELF_NAMES)[number];
