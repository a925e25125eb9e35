import * as v from "valibot";
import { readLocal, writeLocal } from "./local";
import { loadAssignments, loadClasses, loadResults } from "./teaching";
import type { Assignment } from "../../engine/assignments/assignment";
import type { Mark } from "../../engine/gradebook/mark";
import { FORMAT_VERSION } from "../../engine/history/version";
import { profileId } from "./profiles";
import {
  resultIdOf,
  type KeptResult,
  type SchoolClass,
} from "../../engine/gradebook/records";

/** All that a teacher has stored, with the class that they last looked at. */
export interface Book {
  readonly group: SchoolClass;
  readonly classes: readonly SchoolClass[];
  readonly results: readonly KeptResult[];
  readonly assignments: readonly Assignment[];
  readonly unread: number;
}

const LAST_CLASS = "last-class";

export function chooseClass(id: string): void {
  writeLocal(LAST_CLASS, id);
}

export async function loadBook(): Promise<Book> {
  const [classes, { values, newer, damaged }, kept] = await Promise.all([
    loadClasses(),
    loadResults(),
    loadAssignments(),
  ]);
  const last = readLocal(LAST_CLASS, v.string());
  const [first] = classes;
  const known = new Set(classes.map(({ id }) => id));
  return {
    group: classes.find(({ id }) => id === last) ?? first,
    classes,
    // A class whose own record is damaged must not hide its results.
    results: values.map((result) =>
      known.has(result.class) ? result : { ...result, class: first.id },
    ),
    assignments: kept.map(({ assignment }) => assignment),
    unread: newer + damaged,
  };
}

export function toKeep(
  seal: string,
  mark: Mark,
  group: SchoolClass,
): KeptResult {
  return {
    version: FORMAT_VERSION,
    id: resultIdOf(mark),
    profile: profileId(),
    class: group.id,
    seal,
    mark,
  };
}
