import { isNewer } from "../../core/history/read";
import type { ShelfName } from "../../core/records/shelfNames";
import { profileId } from "./profiles";
import type { Transaction } from "./schema";
import { noteNewer } from "./trouble";
import { changeShadow } from "./undoLog";
import { markUnsent } from "./unsent";

/** Applies a change to a record as it is stored, and gives what that was. One from a later release is left, and throws. */
export async function rewrite(
  transaction: Transaction,
  [shelf, id]: readonly [ShelfName, string],
  change: (stored: unknown) => unknown,
): Promise<unknown> {
  const store = transaction.objectStore(shelf);
  const stored = await store.get([profileId(), id]);
  if (isNewer(stored)) {
    noteNewer();
    throw new RangeError("A later release owns this record");
  }
  await store.put(change(stored), [profileId(), id]);
  await changeShadow(transaction, [profileId(), shelf, id], change);
  await markUnsent(transaction, profileId(), [[shelf, id]]);
  return stored;
}
