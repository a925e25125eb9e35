import type { IDBPTransaction } from "idb";
import type { ShelfName } from "../../engine/history/shelfNames";
import type { Arrival } from "../../engine/history/shelves";
import { allOf } from "../storage/database";
import type { Schema } from "../storage/schema";

export type Transaction = IDBPTransaction<
  Schema,
  readonly ShelfName[],
  "readwrite"
>;

interface Merged {
  /** The keys of the records that were added or bettered. */
  readonly changed: ReadonlySet<string>;
  readonly added: number;
}

const BATCH = 500;

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** A record whose key is in `replacing` is taken as it comes. */
export async function mergeShelf(
  transaction: Transaction,
  [name, profile]: readonly [ShelfName, string],
  arrivals: readonly Arrival[],
  replacing?: ReadonlySet<string>,
  onMerged?: (records: number) => void,
): Promise<Merged> {
  if (arrivals.length === 0) return { changed: new Set(), added: 0 };
  const store = transaction.objectStore(name);
  const nameOf = (key: readonly string[]): string => JSON.stringify(key);
  const storedKeys = await store.getAllKeys(allOf(profile));
  const present = new Set(storedKeys.map((key) => nameOf(key.slice(1))));
  const changed = new Set<string>();

  for (let start = 0; start < arrivals.length; start += BATCH) {
    const batch = arrivals.slice(start, start + BATCH);
    const stored = await Promise.all(
      batch.map(async ({ key }) =>
        changed.has(nameOf(key)) ||
        (present.has(nameOf(key)) && !replacing?.has(nameOf(key)))
          ? store.get([profile, ...key])
          : undefined,
      ),
    );
    // A file may hold a record twice.
    const inBatch = new Map<string, unknown>();
    await Promise.all(
      batch.map(async ({ key, over }, index) => {
        const before = inBatch.get(nameOf(key)) ?? stored[index];
        const after = over(before, profile);
        if (before !== undefined && isSame(after, before)) return;
        inBatch.set(nameOf(key), after);

        changed.add(nameOf(key));
        await store.put(after, [profile, ...key]);
      }),
    );
    onMerged?.(batch.length);
  }
  return {
    changed,
    added: [...changed].filter((key) => !present.has(key)).length,
  };
}
