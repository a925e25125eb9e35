import type { Deletion } from "../../../core/records/deletion";
import { withThing, type EditedRecord } from "../../../core/records/edited";
import type { Author } from "../../../core/records/versions";
import { keepingOwners, type ClassChange } from "./classes";
import type { Originals } from "./columns";
import { filed, type Filing, type KeptResult } from "./keptResult";
import { CLASS, type SchoolClass } from "./schoolClass";

/** All that a teacher has stored, with the class that they last looked at. */
export interface Gradebook extends Originals {
  readonly group: SchoolClass;
  /** That class as it is stored. A teacher's first has no versions until it is used. */
  readonly record: EditedRecord;
  readonly classes: readonly SchoolClass[];
  /** Of every class, and those from rooms that are in none yet. A screen reads only those that it needs. */
  readonly results: readonly KeptResult[];
  readonly deletions: readonly Deletion[];
  readonly unread: number;
}

export type SeenClass = Pick<Gradebook, "group" | "record" | "results">;

/** A class and the results that move with it, ready to be stored as one change. */
export interface ClassWrite {
  readonly before: SchoolClass;
  readonly group: SchoolClass;
  readonly record: EditedRecord;
  readonly moves: readonly {
    readonly from: Filing;
    readonly result: KeptResult;
  }[];
}

/** It changes the class as the screen had it, so another tab's changes stand beside it. */
export function classWriteOf(
  { group: before, record, results }: SeenClass,
  wanted: ClassChange,
  author: Author,
): ClassWrite {
  const { group, filings } = keepingOwners(wanted, before, results);
  const moves = results.flatMap((result) => {
    const filing = filings.get(result.id);
    return filing ? { from: result.filing, result: filed(result, filing) } : [];
  });
  return {
    before,
    group,
    moves,
    record: withThing(CLASS, record, group, author),
  };
}

/** The gradebook as it will be read back, open at the class that was written. */
export function afterWrite(
  book: Gradebook,
  { group, record, moves }: ClassWrite,
): Gradebook {
  const moved = new Map(moves.map(({ result }) => [result.id, result]));
  const at = book.classes.findIndex(({ id }) => id === group.id);
  return {
    ...book,
    group,
    record,
    classes: at < 0 ? [...book.classes, group] : book.classes.with(at, group),
    results: book.results.map((result) => moved.get(result.id) ?? result),
  };
}

export function withoutResults(
  book: Gradebook,
  gone: readonly KeptResult[],
): Gradebook {
  const ids = new Set(gone.map(({ id }) => id));
  return { ...book, results: book.results.filter(({ id }) => !ids.has(id)) };
}
