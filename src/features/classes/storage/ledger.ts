import { SHELF_NAMES } from "../../../core/records/shelfNames";
import { attempt, committed } from "../../../platform/storage/database";
import type { Transaction } from "../../../platform/storage/schema";
import type { Timetable } from "../model/answers";
import type { Noted } from "../model/preferences";

/* What the `unsent` store holds for a profile, beside the marks on its records. */

/** As `TO_SEND`, for a record that the server would not take. It is tried again at the next visit. */
export const TURNED_DOWN = "turned-down";

interface Ledger {
  /** The number of the last change that was fetched, and the epoch in which that counts. */
  cursor: { readonly after: number; readonly epoch?: string };
  preferences: Noted;
  timetable: Timetable | undefined;
  /** The id of the last call to a lesson that was followed. */
  followed: string | undefined;
}

export async function entry<Name extends keyof Ledger>(
  transaction: Transaction,
  profile: string,
  name: Name,
): Promise<Ledger[Name] | undefined> {
  const stored = await transaction.objectStore("unsent").get([profile, name]);
  return stored as Ledger[Name] | undefined;
}

export async function setEntry<Name extends keyof Ledger>(
  transaction: Transaction,
  profile: string,
  name: Name,
  value: Ledger[Name],
): Promise<void> {
  await transaction.objectStore("unsent").put(value, [profile, name]);
}

/** One transaction over every shelf and the ledger. */
export function inLedger<Result>(
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return attempt((database) => {
    const transaction: Transaction = database.transaction(
      [...SHELF_NAMES, "unlearned", "undo", "unsent"],
      "readwrite",
    );
    return committed(transaction, work(transaction));
  });
}
