import { t } from "@lingui/core/macro";
import * as v from "valibot";
import type { ClassChange } from "../model/classes";
import {
  classWriteOf,
  type ClassWrite,
  type Gradebook,
  type SeenClass,
} from "../model/gradebook";
import {
  filed,
  keptResultFormat,
  NO_CLASS,
  type KeptResult,
} from "../model/keptResult";
import { CLASS, classFormat, type SchoolClass } from "../model/schoolClass";
import { read } from "../../../core/history/read";
import { isDeletion } from "../../../core/records/deletion";
import { withThing } from "../../../core/records/edited";
import { freshId } from "../../../platform/chance";
import {
  loadAssignments,
  loadShares,
} from "../../assignments/storage/assignments";
import {
  blankRecord,
  Editing,
  freshAuthor,
  loadThings,
  type Editable,
  type Kept,
} from "../../../platform/storage/editing";
import { held } from "../../../platform/storage/held";
import { readLocal, writeLocal } from "../../../platform/storage/local";
import { keepCopies } from "../../../platform/storage/outbox";
import { ownName, profileId } from "../../../platform/storage/profiles";
import {
  deleteRecords,
  loadStored,
  type Undo,
} from "../../../platform/storage/records";
import { inClass, inNoneOf, type Search } from "./searches";

export const BOOK_SHELVES = [
  "classes",
  "results",
  "assignments",
  "shares",
] as const;

export const CLASSES: Editable<SchoolClass> = {
  shelf: "classes",
  format: classFormat,
  shape: CLASS,
};

const LAST_CLASS = "last-class";

export function newClass(name: string): Kept<SchoolClass> {
  const id = freshId();
  return { thing: { id, name, pupils: [] }, record: blankRecord(id) };
}

/** Each stands in while its teacher has none. */
const firstClasses = new Map<string, Kept<SchoolClass>>();

function firstClass(): Kept<SchoolClass> {
  const first = firstClasses.get(profileId()) ?? newClass(t`My class`);
  firstClasses.set(profileId(), first);
  return first;
}

export function chooseClass(id: string): void {
  writeLocal(ownName(LAST_CLASS), id);
}

/** A gradebook without its results. */
export type Frame = Omit<Gradebook, "results" | "deletions" | "unread">;

const keptClasses = held("classes", async () =>
  (await loadThings(CLASSES)).sort((a, b) =>
    a.thing.name.localeCompare(b.thing.name, undefined, { numeric: true }),
  ),
);
const keptAssignments = held("assignments", async () =>
  (await loadAssignments()).map(({ thing }) => thing),
);
const keptShares = held("shares", loadShares);

/** Until it is let go, a part of the frame is read again only once it has been written to. */
export function holdFrame(): () => void {
  const holds = [keptClasses, keptAssignments, keptShares].map(({ hold }) =>
    hold(),
  );
  return () => holds.forEach((letGo) => letGo());
}

export async function loadFrame(): Promise<Frame> {
  const [kept, assignments, shares] = await Promise.all([
    keptClasses.load(),
    keptAssignments.load(),
    keptShares.load(),
  ]);
  if (kept.length > 0) firstClasses.delete(profileId());
  const first = kept[0] ?? firstClass();
  const last = readLocal(ownName(LAST_CLASS), v.string());
  const { thing: group, record } =
    kept.find(({ thing }) => thing.id === last) ?? first;
  const classes = kept.length > 0 ? kept.map(({ thing }) => thing) : [group];
  return { group, record, classes, assignments, shares };
}

function knownClasses({ classes }: Frame): Set<string> {
  return new Set([NO_CLASS, ...classes.map(({ id }) => id)]);
}

/** A class whose own record is damaged, or was deleted elsewhere, must not hide its results: the first class has them. */
export function resultReader(
  frame: Frame,
): (record: unknown) => KeptResult | undefined {
  const [known, first] = [knownClasses(frame), frame.classes[0] ?? frame.group];
  return (record) => {
    const result = read(keptResultFormat, record);
    return !result || known.has(result.filing.class)
      ? result
      : { ...result, filing: { class: first.id } };
  };
}

/** For a class's own results, and then for any that it has because their class is gone. */
export function searchesOfClass(
  frame: Frame,
  id: string,
): [Search, ...Search[]] {
  return id === frame.classes[0]?.id
    ? [inClass(id), inNoneOf(knownClasses(frame))]
    : [inClass(id)];
}

export function bookOf(frame: Frame, stored: readonly unknown[]): Gradebook {
  const resultIn = resultReader(frame);
  const live = stored.filter((record) => !isDeletion(record));
  const results = live.flatMap((record) => resultIn(record) ?? []);
  const deletions = stored.filter(isDeletion);
  return { ...frame, results, deletions, unread: live.length - results.length };
}

/** With every result and its seal, which takes seconds where there are tens of thousands. */
export async function loadBook(): Promise<Gradebook> {
  return bookOf(...(await Promise.all([loadFrame(), loadStored("results")])));
}

export function writeClass({ before, record, moves }: ClassWrite): Undo {
  keepCopies({ classes: [record], results: moves.map(({ result }) => result) });
  return () =>
    keepCopies({
      classes: [withThing(CLASS, record, before, freshAuthor())],
      results: moves.map(({ from, result }) => filed(result, from)),
    });
}

export function changeClass(seen: SeenClass, wanted: ClassChange): Undo {
  return writeClass(classWriteOf(seen, wanted, freshAuthor()));
}

/** Ends a class's collisions, each with one of its two values. */
export function settleClass(
  { group, record }: SeenClass,
  choices: readonly (readonly [field: string, value: unknown])[],
): void {
  new Editing(CLASSES, { thing: group, record }).settle(choices);
}

export function removeResults(results: readonly KeptResult[]): Undo {
  return deleteRecords("results", results);
}

export function removeClass({ group, record, results }: SeenClass): Undo {
  const undos = [
    removeResults(results.filter(({ filing }) => filing.class === group.id)),
    new Editing(CLASSES, { thing: group, record }).remove(),
  ];
  return () => undos.toReversed().forEach((undo) => undo());
}
