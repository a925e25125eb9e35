import { grouped } from "../../../core/grouped";
import { noteFormat } from "../../../core/history/notes";
import { readAll } from "../../../core/history/read";
import type { Arrival } from "../../../core/records/shelf";
import {
  BODY_SHELF,
  SHELF_NAMES,
  type ShelfName,
} from "../../../core/records/shelfNames";
import { shelfNamed } from "../../../core/records/shelves";
import { mergeShelves } from "../../../platform/storage/mergeShelves";
import type { Transaction } from "../../../platform/storage/schema";
import type { Change } from "../model/requests";
import { takePreferences } from "./preferences";

export interface Merged {
  readonly changed: readonly ShelfName[];
  /** Some came from a later release than this page's. */
  readonly hasUnread: boolean;
}

/** Merges what the server sent with what this browser has. */
export async function mergeChanges(
  transaction: Transaction,
  profile: string,
  changes: readonly Change[],
): Promise<Merged> {
  const arrivals: Partial<Record<ShelfName, Arrival[]>> = {};
  let hasUnread = false;
  function add(shelf: ShelfName, record: unknown): void {
    const arrival =
      SHELF_NAMES.includes(shelf) && shelfNamed(shelf).arrivalOf(record);
    if (arrival) (arrivals[shelf] ??= []).push(arrival);
    else hasUnread = true;
  }
  const byKind = grouped(changes, ({ shelf }) => shelf === "notes");
  for (const { shelf, record, body } of byKind.get(false) ?? []) {
    const bodyShelf = BODY_SHELF[shelf];
    add(shelf, record);
    if (bodyShelf && body !== undefined) add(bodyShelf, body);
  }

  const changed = new Set<ShelfName>();
  await mergeShelves(transaction, profile, arrivals, {
    isFromServer: true,
    onBatch: (meetings) =>
      Promise.all(
        meetings
          .filter(({ before, after }) => before !== after)
          .map(async ({ shelf, key, before }) => {
            changed.add(shelf);
            // It was carried on elsewhere, so the journal here is of an earlier copy.
            if (shelf === "rounds" && before !== undefined)
              await transaction
                .objectStore("journals")
                .delete([profile, ...key]);
          }),
      ),
  });
  const notes = (byKind.get(true) ?? []).map(({ record }) => record);
  await takePreferences(
    transaction,
    profile,
    readAll(noteFormat, notes).values,
  );
  return { changed: [...changed], hasUnread };
}
