import type { Assignment } from "../../engine/assignments/assignment";
import {
  classFormat,
  keptAssignmentFormat,
  keptResultFormat,
  type KeptAssignment,
  type KeptResult,
  type SchoolClass,
} from "../../engine/gradebook/records";
import {
  read,
  readAll,
  type Format,
  type Readings,
} from "../../engine/history/read";
import type { ShelfName } from "../../engine/history/shelfNames";
import { SHELVES } from "../../engine/history/shelves";
import { FORMAT_VERSION } from "../../engine/history/version";
import { freshId } from "../chance";
import { mergeShelf } from "../transfer/mergeShelf";
import { allOf, withDatabase } from "./database";
import { askToKeepStorage } from "./persistence";
import { profileId } from "./profiles";

type Shelf = "assignments" | "classes" | "results";

async function loadShelf<Value>(
  shelf: Shelf,
  format: Format<Value>,
): Promise<Readings<Value>> {
  return readAll(
    format,
    (await withDatabase((database) =>
      database.getAll(shelf, allOf(profileId())),
    )) ?? [],
  );
}

export async function remove(shelf: Shelf, id: string): Promise<void> {
  await withDatabase((database) => database.delete(shelf, [profileId(), id]));
}

/** The last edited first. */
export async function loadAssignments(): Promise<KeptAssignment[]> {
  return (await loadShelf("assignments", keptAssignmentFormat)).values.sort(
    (a, b) => b.editedAt - a.editedAt,
  );
}

export async function keepAssignment(assignment: Assignment): Promise<void> {
  const { id } = assignment;
  const kept: KeptAssignment = {
    version: FORMAT_VERSION,
    id,
    profile: profileId(),
    editedAt: Date.now(),
    assignment,
  };
  await withDatabase((database) =>
    database.put("assignments", kept, [kept.profile, id]),
  );
}

export function newClass(name: string): SchoolClass {
  return {
    version: FORMAT_VERSION,
    id: freshId(),
    profile: profileId(),
    name,
    editedAt: Date.now(),
    pupils: [],
  };
}

/** By name. A teacher who has made none has one that is not stored until it is used. */
export async function loadClasses(): Promise<[SchoolClass, ...SchoolClass[]]> {
  const { values } = await loadShelf("classes", classFormat);
  const [first = newClass("My class"), ...others] = values.sort((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  return [first, ...others];
}

/** Changes the class as it is stored, since another tab may have changed it too. */
export async function changeClass(
  group: SchoolClass,
  change: (group: SchoolClass) => SchoolClass,
): Promise<void> {
  const key = [profileId(), group.id];
  await withDatabase(async (database) => {
    const { store, done } = database.transaction("classes", "readwrite");
    const stored = read(classFormat, await store.get(key)) ?? group;
    await Promise.all([
      store.put({ ...change(stored), editedAt: Date.now() }, key),
      done,
    ]);
  });
}

export function loadResults(): Promise<Readings<KeptResult>> {
  return loadShelf("results", keptResultFormat);
}

/** Stores results with their class, or nothing. Gives how many were new, or undefined if refused. */
export async function keepResults(
  group: SchoolClass,
  results: readonly KeptResult[],
): Promise<number | undefined> {
  const added = await withDatabase(async (database) => {
    const transaction = database.transaction<readonly ShelfName[], "readwrite">(
      ["classes", "results"],
      "readwrite",
    );
    const classes = transaction.objectStore("classes");
    const key = [profileId(), group.id];
    async function write(): Promise<number> {
      if ((await classes.getKey(key)) === undefined)
        await classes.put(group, key);
      const arrivals = results.flatMap(
        (result) => SHELVES.results(result) ?? [],
      );
      return (await mergeShelf(transaction, ["results", profileId()], arrivals))
        .added;
    }
    return (await Promise.all([write(), transaction.done]))[0];
  });
  if (added) askToKeepStorage();
  return added;
}

export async function moveResults(
  results: readonly KeptResult[],
  group: SchoolClass,
): Promise<void> {
  await withDatabase((database) => {
    const { store, done } = database.transaction("results", "readwrite");
    return Promise.all([
      done,
      ...results.map((result) =>
        store.put({ ...result, class: group.id }, [profileId(), result.id]),
      ),
    ]);
  });
}

export async function removeClass(
  group: SchoolClass,
  results: readonly KeptResult[],
): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(
      ["classes", "results"],
      "readwrite",
    );
    return Promise.all([
      transaction.done,
      transaction.objectStore("classes").delete([profileId(), group.id]),
      ...results
        .filter((result) => result.class === group.id)
        .map(({ id }) =>
          transaction.objectStore("results").delete([profileId(), id]),
        ),
    ]);
  });
}
