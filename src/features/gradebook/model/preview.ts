import { isSame } from "../../../core/records/order";
import { classFinder } from "./classes";
import type { Originals } from "./columns";
import type { Gradebook } from "./gradebook";
import {
  keptResultOf,
  mergeResults,
  NO_CLASS,
  type KeptResult,
  type Received,
} from "./keptResult";
import { resultIdOf } from "./resultId";
import { claimFinder } from "./rosterIndex";
import type { RosterPupil, SchoolClass } from "./schoolClass";
import { sheetOf, type Entry } from "./sheet";

/** A result from a link, judged as it would be in the gradebook. */
export interface Preview {
  readonly book: Gradebook;
  readonly group: SchoolClass;
  readonly entry: Entry | undefined;
  /** A copy of it is in a class already, and stays there. */
  readonly isFiled: boolean;
  /** Adding it would change something. */
  readonly isNew: boolean;
}

/** The class that a result would be in, and what would be kept of it there. */
interface Placing {
  readonly group: SchoolClass;
  readonly own: KeptResult;
  readonly stored: KeptResult | undefined;
}

export function placingOf(
  book: Gradebook,
  received: Received,
  chosenClass?: string,
): Placing {
  const { classes, results, record } = book;
  const id = resultIdOf(received.mark);
  const stored = results.find(
    (one) => one.id === id && one.filing.class !== NO_CLASS,
  );
  const wanted = stored?.filing.class ?? chosenClass;
  const group =
    classes.find((one) => one.id === wanted) ??
    classFinder(book.group, classes)(received);
  const fresh = keptResultOf(received, { class: group.id }, record.profile);
  const own = stored
    ? { ...mergeResults(stored, fresh), filing: stored.filing }
    : fresh;
  return { group, own, stored };
}

/** The teacher's own copy then says what its results should be, and the class has no say. */
export function isSetByTeacher(
  id: string,
  { assignments, shares }: Originals,
): boolean {
  return (
    assignments.some((assignment) => assignment.id === id) ||
    shares.some(({ brief }) => brief.id === id)
  );
}

/** Whether it matters whose a result is: for their own targets, or to name those with the same typing. */
export function isJudgedByWho(
  own: KeptResult,
  { pupils }: SchoolClass,
  results: readonly KeptResult[],
): boolean {
  const hasTargets = ({ targets }: RosterPupil): boolean =>
    targets !== undefined;
  const mayHaveTargets =
    own.filing.pupil === undefined &&
    pupils.some(hasTargets) &&
    claimFinder(pupils)(own).pupils.some(hasTargets);
  return (
    mayHaveTargets ||
    results.some(
      ({ id, mark }) =>
        id !== own.id &&
        mark.prints.some((print) => own.mark.prints.includes(print)),
    )
  );
}

export function previewOf(
  book: Gradebook,
  received: Received,
  chosenClass?: string,
): Preview {
  const { group, own, stored } = placingOf(book, received, chosenClass);
  const { id } = own;
  const all = [...book.results.filter((one) => one.id !== id), own];
  const entry = sheetOf(group, all, book)
    .pupils.flatMap(({ entries }) => entries)
    .find(({ result }) => result.id === id);
  return {
    book,
    group,
    entry,
    isFiled: stored !== undefined,
    isNew: !isSame(own, stored),
  };
}
