import {
  BODY_SHELF,
  PERSONAL_SHELVES,
  type ShelfName,
} from "../../../core/records/shelfNames";
import { allOf } from "../../../platform/storage/database";
import type { Transaction } from "../../../platform/storage/schema";
import { markUnsent, TO_SEND } from "../../../platform/storage/unsent";
import { CHANGES_A_REQUEST, LARGEST_REQUEST } from "../model/limits";
import type { Change } from "../model/requests";
import { entry, setEntry, TURNED_DOWN } from "./ledger";
import { notePreferences } from "./preferences";

/** In bytes. A school's line takes seconds over more, and so does the server. */
const BATCH_FULL_AT = 300_000;
const BODIES = new Set(Object.values(BODY_SHELF));

export interface Outgoing {
  readonly key: string[];
  readonly mark: unknown;
  readonly change: Change;
}

async function changeAt(
  transaction: Transaction,
  [profile = "", , name, ...key]: string[],
): Promise<Change> {
  const shelf = name as ShelfName;
  if (shelf === "notes") {
    const noted = await entry(transaction, profile, "preferences");
    return { shelf, record: noted?.[key[0] ?? ""] };
  }
  const bodyShelf = BODY_SHELF[shelf];
  const [record, body] = await Promise.all([
    transaction.objectStore(shelf).get([profile, ...key]),
    bodyShelf && transaction.objectStore(bodyShelf).get([profile, ...key]),
  ]);
  return { shelf, record, body };
}

async function moveMark(
  transaction: Transaction,
  key: string[],
  to: string,
): Promise<void> {
  const store = transaction.objectStore("unsent");
  await store.delete(key);
  await store.put(true, key.with(1, to));
}

/** As many of a profile's unsent records as make one request. */
export async function nextBatch(
  transaction: Transaction,
  profile: string,
): Promise<Outgoing[]> {
  await notePreferences(transaction, profile);
  const [store, range] = [
    transaction.objectStore("unsent"),
    allOf(profile, TO_SEND),
  ];
  const [keys, marks] = await Promise.all([
    store.getAllKeys(range, CHANGES_A_REQUEST),
    store.getAll(range, CHANGES_A_REQUEST),
  ]);
  const batch: Outgoing[] = [];
  let size = 0;
  for (const [at, key] of keys.entries()) {
    const change = await changeAt(transaction, key);
    const own = new Blob([JSON.stringify(change)]).size;
    if (change.record === undefined) await store.delete(key);
    else if (own > LARGEST_REQUEST - BATCH_FULL_AT)
      await moveMark(transaction, key, TURNED_DOWN);
    else if (size > 0 && size + own > BATCH_FULL_AT) break;
    else {
      batch.push({ key, mark: marks[at], change });
      size += own;
    }
  }
  return batch;
}

/** A record that has changed again meanwhile stays unsent. */
export async function confirmBatch(
  transaction: Transaction,
  batch: readonly Outgoing[],
  refused: readonly number[],
): Promise<void> {
  const store = transaction.objectStore("unsent");
  await Promise.all(
    batch.map(async ({ key, mark }, at) => {
      if ((await store.get(key)) !== mark) return;
      if (refused.includes(at)) return moveMark(transaction, key, TURNED_DOWN);
      await Promise.all([
        store.delete(key),
        store.delete(key.with(1, TURNED_DOWN)),
      ]);
    }),
  );
}

export function countMarks(
  transaction: Transaction,
  profile: string,
  kind: typeof TO_SEND | typeof TURNED_DOWN,
): Promise<number> {
  return transaction.objectStore("unsent").count(allOf(profile, kind));
}

export async function retryTurnedDown(
  transaction: Transaction,
  profile: string,
): Promise<void> {
  const keys = await transaction
    .objectStore("unsent")
    .getAllKeys(allOf(profile, TURNED_DOWN));
  await Promise.all(keys.map((key) => moveMark(transaction, key, TO_SEND)));
}

async function markEverything(
  transaction: Transaction,
  profile: string,
): Promise<void> {
  for (const shelf of PERSONAL_SHELVES.filter((name) => !BODIES.has(name))) {
    const keys = await transaction
      .objectStore(shelf)
      .getAllKeys(allOf(profile));
    await markUnsent(
      transaction,
      profile,
      keys.map(([, ...key]) => [shelf, ...key]),
    );
  }
  const noted = (await entry(transaction, profile, "preferences")) ?? {};
  await markUnsent(
    transaction,
    profile,
    Object.keys(noted).map((id) => ["notes", id]),
  );
}

/** A server that has gone back to a backup may lack what it had confirmed, so all is sent and fetched again. Gives whether it has. */
export async function noteEpoch(
  transaction: Transaction,
  profile: string,
  epoch: string,
): Promise<boolean> {
  const cursor = await entry(transaction, profile, "cursor");
  if ((cursor?.epoch ?? epoch) === epoch) return false;
  await markEverything(transaction, profile);
  await setEntry(transaction, profile, "cursor", { epoch, after: 0 });
  return true;
}
