import type { IDBPIndex, IDBPObjectStore } from "idb";
import { shelfNamed } from "../../../core/records/shelves";
import { together } from "../../../core/records/unwritten";
import { withDatabase } from "../../../platform/storage/database";
import { unwrittenOf } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import { rulesAtHand } from "../../../platform/storage/rules";
import type { Schema } from "../../../platform/storage/schema";
import { beforeSwitching } from "../../../platform/storage/underway";
import { RESULT_VERSION } from "../model/keptResult";

/* Ways to read a few of the stored results without the rest. */

type Store = IDBPObjectStore<Schema, ["results"], "results">;
type Index = IDBPIndex<Schema, ["results"], "results", "filing" | "title">;
type Records = (readonly [id: string, record: unknown])[];

export type Search = (store: Store) => Promise<Records>;

export interface Found {
  /** By id, with deletions and whatever cannot be read. */
  readonly records: ReadonlyMap<string, unknown>;
  readonly isRefused: boolean;
}

/** With no more prints than this, it is not worth asking how many other results there are. */
const FEW_PRINTS = 2000;

const isOwn = ([profile]: string[]): boolean => profile === profileId();
const idOf = ([, id = ""]: string[]): string => id;

/** The start of a key in the `filing` and `title` indexes. */
function filed(...parts: IDBValidKey[]): IDBValidKey[] {
  return [profileId(), RESULT_VERSION, ...parts];
}

function startingWith(start: IDBValidKey[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

async function within(
  source: Store | Index,
  range: IDBKeyRange,
): Promise<Records> {
  const [keys, records] = await Promise.all([
    source.getAllKeys(range),
    source.getAll(range),
  ]);
  return keys.flatMap((key, at) =>
    isOwn(key) ? [[idOf(key), records[at]] as const] : [],
  );
}

export function withIds(ids: Iterable<string>): Search {
  const wanted = [...new Set(ids)];
  return async (store) => {
    const records = await Promise.all(
      wanted.map((id) => store.get([profileId(), id])),
    );
    return wanted.flatMap((id, at) =>
      records[at] === undefined ? [] : [[id, records[at]] as const],
    );
  };
}

/** In any class. A result's id begins with its assignment's. */
export function ofAssignment(id: string): Search {
  return (store) =>
    within(
      store,
      IDBKeyRange.bound([profileId(), `${id} `], [profileId(), `${id}!`]),
    );
}

export function inClass(id: string, ...assignment: [] | [string]): Search {
  return (store) =>
    within(store.index("filing"), startingWith(filed(id, ...assignment)));
}

export function titled(group: string, title: string): Search {
  return (store) =>
    within(store.index("title"), startingWith(filed(group, title)));
}

function gapsBetween(classes: Iterable<string>): IDBKeyRange[] {
  const ids = [...new Set(classes)].sort();
  return [filed(), ...ids.map((id) => filed(id, []))].map((start, at) =>
    IDBKeyRange.bound(start, filed(ids[at] ?? [])),
  );
}

export function inNoneOf(classes: Iterable<string>): Search {
  return async (store) => {
    const [index, gaps] = [store.index("filing"), gapsBetween(classes)];
    return (await Promise.all(gaps.map((gap) => within(index, gap)))).flat();
  };
}

/** Those that are too damaged, or too new, for any class's search to find. It counts every result to see if there are any. */
export const strays: Search = async (store) => {
  const [all, indexed] = [startingWith([profileId()]), startingWith(filed())];
  const [stored, inClasses, deletions] = await Promise.all([
    store.count(all),
    store.index("filing").count(indexed),
    store.index("deleted").getAllKeys(),
  ]);
  const deleted = deletions.filter(isOwn);
  if (stored === inClasses + deleted.length) return [];
  const [keys, placed] = await Promise.all([
    store.getAllKeys(all),
    store.index("filing").getAllKeys(indexed),
  ]);
  const known = new Set(placed.concat(deleted).map(idOf));
  return withIds(keys.map(idOf).filter((id) => !known.has(id)))(store);
};

/** Those with any of these prints, but for the ones that are at hand. */
export function withPrints(
  prints: ReadonlySet<string>,
  isAtHand: (id: string) => boolean,
): Search {
  return async (store) => {
    const index = store.index("prints");
    const keys = await Promise.all(
      Array.from(prints, (print) => index.getAllKeys(print)),
    );
    const ids = keys.flat().filter(isOwn).map(idOf);
    return withIds(ids.filter((id) => !isAtHand(id)))(store);
  };
}

/** The same, where whole classes are at hand. If they are most of the gradebook, it is quicker to give all the rest. */
export function withPrintsBeyond(
  classes: readonly string[],
  prints: ReadonlySet<string>,
  atHand: ReadonlyMap<string, unknown>,
): Search {
  return async (store) => {
    const keysIn = (gap: IDBKeyRange): Promise<unknown[]> =>
      store.index("filing").getAllKeys(gap, prints.size);
    const isRestFewer =
      prints.size > FEW_PRINTS &&
      (await Promise.all(gapsBetween(classes).map(keysIn))).flat().length <
        prints.size;
    return isRestFewer
      ? inNoneOf(classes)(store)
      : withPrints(prints, (id) => atHand.has(id))(store);
  };
}

/** What the searches find, and every unwritten result, as they will be once all is written. */
export async function find(...searches: readonly Search[]): Promise<Found> {
  const unwritten = together(await unwrittenOf()).results ?? [];
  await beforeSwitching(rulesAtHand());
  const arrivals = unwritten.flatMap(
    (record) => shelfNamed("results").arrivalOf(record) ?? [],
  );
  // An unwritten copy may be outranked by a stored one that no search would find.
  const awaited = withIds(arrivals.flatMap(({ key }) => key));
  const stored = await withDatabase((database) => {
    const { store } = database.transaction("results");
    return Promise.all([awaited, ...searches].map((search) => search(store)));
  });
  const records = new Map(stored?.flat());
  for (const {
    key: [id = ""],
    over,
  } of arrivals)
    records.set(id, over(records.get(id), profileId()));
  return { records, isRefused: stored === undefined };
}
