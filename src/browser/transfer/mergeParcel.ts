import type { IDBPTransaction } from "idb";
import { coachFormat, newCoach, storable } from "../../engine/coach/coach";
import { withHeadStart } from "../../engine/coach/merge";
import type { Profile } from "../../engine/history/profile";
import { read } from "../../engine/history/read";
import {
  SHELF_NAMES,
  type Arrival,
  type ShelfName,
} from "../../engine/history/shelves";
import { ownersOf, type Household } from "../../engine/transfer/owners";
import type { Belongings, Parcel } from "../../engine/transfer/parcel";
import { freshId } from "../chance";
import { allOf, attempt } from "../storage/database";
import type { Schema } from "../storage/schema";

type Transaction = IDBPTransaction<Schema, readonly ShelfName[], "readwrite">;

/** What an import did for one person. */
export interface Delivery extends Pick<Belongings, "settings" | "lastPlace"> {
  readonly owner: Profile;
  readonly wasEmpty: boolean;
  /** How many records of each shelf were added or bettered. */
  readonly changed: Readonly<Partial<Record<ShelfName, number>>>;
  readonly roundsInFile: number;
}

const BATCH = 500;

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Gives the keys that changed. A record whose key is in `replacing` is taken as it comes. */
async function mergeShelf(
  transaction: Transaction,
  [name, profile]: readonly [ShelfName, string],
  arrivals: readonly Arrival[],
  replacing: ReadonlySet<string> | undefined,
  onMerged: (records: number) => void,
): Promise<Set<string>> {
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
    onMerged(batch.length);
  }
  return changed;
}

async function giveHeadStart(
  transaction: Transaction,
  profile: string,
  { headStart }: Belongings,
): Promise<number> {
  const coaches = transaction.objectStore("coaches");
  let helped = 0;
  for (const [layout, rounds] of headStart ?? []) {
    const stored = await coaches.get([profile, layout]);
    const coach = read(coachFormat, stored) ?? newCoach(layout, profile);
    const after = storable(withHeadStart(coach, rounds, Date.now()));
    if (isSame(after, storable(coach))) continue;
    await coaches.put(after, [profile, layout]);
    helped++;
  }
  return helped;
}

async function deliver(
  transaction: Transaction,
  { people }: Parcel,
  household: Household,
  onMerged: (records: number) => void,
): Promise<Delivery[]> {
  const roundsOf = new Map<string, Set<string | undefined>>();
  for (const { id } of household.profiles) {
    const keys = await transaction.objectStore("rounds").getAllKeys(allOf(id));
    roundsOf.set(id, new Set(keys.map(([, round]) => round)));
  }
  const isEmpty = ({ id }: Profile): boolean => !roundsOf.get(id)?.size;
  const owned = ownersOf(people, household, {
    sharesARound: ({ shelves: { rounds = [] } }, { id }) =>
      rounds.some(({ key }) => roundsOf.get(id)?.has(key[0])),
    isEmpty,
    freshId,
  });

  const deliveries: Delivery[] = [];
  for (const [person, owner] of owned) {
    const { shelves, settings, lastPlace } = person;
    const changed: Partial<Record<ShelfName, number>> = {};
    let newRounds: ReadonlySet<string> | undefined;
    for (const name of SHELF_NAMES) {
      const replacing = name === "journals" ? newRounds : undefined;
      const keys = await mergeShelf(
        transaction,
        [name, owner.id],
        shelves[name] ?? [],
        replacing,
        onMerged,
      );
      if (name === "rounds") newRounds = keys;
      changed[name] = keys.size;
    }
    if (person.headStart && changed.rounds)
      changed.coaches = await giveHeadStart(transaction, owner.id, person);
    const roundsInFile = shelves.rounds?.length ?? 0;
    deliveries.push({
      owner,
      wasEmpty: isEmpty(owner),
      changed,
      roundsInFile,
      settings,
      lastPlace,
    });
  }
  return deliveries;
}

/** One transaction, so all of the parcel is stored or none of it. If none, it throws. */
export function mergeParcel(
  parcel: Parcel,
  household: Household,
  onProgress: (share: number) => void,
): Promise<Delivery[]> {
  const total = parcel.people
    .flatMap(({ shelves }) => Object.values(shelves))
    .reduce((sum, { length }) => sum + length, 0);
  let merged = 0;
  return attempt(async (database) => {
    const transaction = database.transaction(SHELF_NAMES, "readwrite");
    const delivering = deliver(transaction, parcel, household, (records) =>
      onProgress((merged += records) / total),
    ).catch((error: unknown) => {
      // Only a failed request ends a transaction by itself. A thrown error would let it commit.
      if (transaction.error === null) transaction.abort();
      throw error;
    });
    const [deliveries] = await Promise.all([delivering, transaction.done]);
    return deliveries;
  });
}
