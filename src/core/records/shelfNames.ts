/** What a person has, and so what a backup holds. Apart from the shelves' formats, so that opening the database does not fetch them all. */
export const PERSONAL_SHELVES = [
  "rounds",
  "journals",
  "completions",
  "texts",
  "textBodies",
  "bookmarks",
  "coaches",
  "signatures",
  "assignments",
  "shares",
  "classes",
  "results",
  "songs",
  "games",
  "layouts",
  "presets",
  "tags",
  "taggings",
] as const;

export const SHELF_NAMES = [...PERSONAL_SHELVES, "notes"] as const;

export type ShelfName = (typeof SHELF_NAMES)[number];

/** Records as they are stored, by shelf. */
export type Shelved = Readonly<Partial<Record<ShelfName, readonly unknown[]>>>;

/** The heavy half of a record has the same key on the next shelf, and comes and goes with it. */
export const BODY_SHELF: Readonly<Partial<Record<ShelfName, ShelfName>>> = {
  rounds: "journals",
  texts: "textBodies",
};
