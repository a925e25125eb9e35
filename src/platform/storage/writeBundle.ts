import * as v from "valibot";
import { version } from "../../core/history/fields";
import { anySaveFormat } from "../../core/history/past";
import { isNewer, read } from "../../core/history/read";
import { isDeletion } from "../../core/records/deletion";
import {
  BODY_SHELF,
  SHELF_NAMES,
  type Shelved,
  type ShelfName,
} from "../../core/records/shelfNames";
import { shelfNamed } from "../../core/records/shelves";
import { bundleOf, type Unwritten } from "../../core/records/unwritten";
import { announceChange } from "./changes";
import { attempt, committed } from "./database";
import { mergeShelves, type Arrivals, type Meeting } from "./mergeShelves";
import { askToKeepStorage } from "./persistence";
import type { Transaction } from "./schema";
import { noteNewer } from "./trouble";
import { changeShadow } from "./undoLog";
import { idInLanguage } from "../../core/layouts/layout";

const bundleFormat = v.object({
  version,
  profile: v.string(),
  shelves: v.record(v.picklist(SHELF_NAMES), v.array(v.unknown())),
});

const BODIES = new Set(Object.values(BODY_SHELF));
/** Firefox puts the question of keeping storage to the learner, so it waits for something worth keeping. */
const WORTH_KEEPING: readonly ShelfName[] = ["completions", "results", "songs"];

const announced = new WeakSet<Unwritten>();

export function readUnwritten(stored: unknown): Unwritten | undefined {
  return read(anySaveFormat, stored) ?? read(bundleFormat, stored);
}

async function write(
  transaction: Transaction,
  unwritten: Unwritten,
  profile: string,
  arrivals: Arrivals,
): Promise<void> {
  function follow({
    shelf,
    key,
    arrival,
    before,
    after,
  }: Meeting): Promise<void> {
    if (isNewer(before, shelfNamed(shelf).version)) noteNewer();
    return changeShadow(transaction, [profile, shelf, ...key], (record) =>
      BODIES.has(shelf) ? after : arrival?.over(record, profile),
    );
  }
  await mergeShelves(transaction, profile, arrivals, {
    onBatch: (meetings) => Promise.all(meetings.map(follow)),
  });
  if (!("summary" in unwritten)) return;
  const { summary } = unwritten;
  const { layout, startedAt, id } = summary;
  if (layout === undefined) return;
  await transaction
    .objectStore("unlearned")
    .put(true, [
      profile,
      idInLanguage(layout, (summary as { language?: string }).language),
      startedAt,
      id,
    ]);
}

/** A full disk takes no deletion, small as it is, until what it deletes is gone. */
async function makeRoom(profile: string, shelves: Shelved): Promise<void> {
  for (const [head, body] of Object.entries(BODY_SHELF))
    for (const { id } of shelves[head as ShelfName]?.filter(isDeletion) ?? [])
      await attempt((database) => database.delete(body, [profile, id]));
}

/** Writes all of it, or else none of it and throws. Twice is the same as once. */
export async function writeBundle(unwritten: Unwritten): Promise<void> {
  const { profile, shelves } = bundleOf(unwritten);
  const names = SHELF_NAMES.filter((name) => name in shelves);
  const arrivals = Object.fromEntries(
    names.map((name) => [
      name,
      shelves[name]?.flatMap(
        (record) => shelfNamed(name).arrivalOf(record) ?? [],
      ),
    ]),
  );
  const ids = Object.fromEntries(
    names.map((name) => [
      name,
      arrivals[name]?.map(({ key: [id = ""] }) => id),
    ]),
  );
  const stores = names.flatMap((name) => [name, BODY_SHELF[name] ?? name]);
  try {
    await attempt((database) => {
      const transaction: Transaction = database.transaction(
        [...stores, "unlearned", "undo", "unsent"],
        "readwrite",
      );
      return committed(
        transaction,
        write(transaction, unwritten, profile, arrivals),
      );
    });
  } catch (error) {
    await makeRoom(profile, shelves).catch(() => undefined);
    // This page shows what is still unwritten, so its screens have news all the same.
    if (!announced.has(unwritten)) announceChange(names, ids);
    announced.add(unwritten);
    throw error;
  }
  announceChange(names, ids);
  const { outcome, source } = "summary" in unwritten ? unwritten.summary : {};
  if (
    source
      ? outcome !== "interrupted" && source.kind !== "welcome"
      : names.some((name) => WORTH_KEEPING.includes(name))
  )
    askToKeepStorage();
}
