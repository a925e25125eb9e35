import { createAtom, type Atom } from "@xstate/store";
import { personOf } from "../../core/history/schoolProfile";
import type { ShelfName } from "../../core/records/shelfNames";
import { freshId } from "../chance";
import type { Transaction } from "./schema";

/** Comes after the profile in a key of the `unsent` store, and before a record's shelf and key. */
export const TO_SEND = "to-send";

/** Rises when this page has stored something that a server should have. */
export const unsentNews: Atom<number> = createAtom(0);

/**
 * In the transaction that changes the records, so that no crash can part the two. Each mark is unlike
 * the last, and so outlives the confirmation of an earlier copy.
 */
export async function markUnsent(
  transaction: Transaction,
  profile: string,
  records: readonly (readonly [shelf: ShelfName, ...key: string[]])[],
): Promise<void> {
  if (personOf(profile) === undefined || records.length === 0) return;
  const [store, mark] = [transaction.objectStore("unsent"), freshId()];
  transaction.done.then(
    () => unsentNews.set((count) => count + 1),
    () => undefined,
  );
  await Promise.all(
    records.map((record) => store.put(mark, [profile, TO_SEND, ...record])),
  );
}
