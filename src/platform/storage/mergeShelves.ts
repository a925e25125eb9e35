import { isDeletion } from "../../core/records/deletion";
import { isSame } from "../../core/records/order";
import type { Arrival } from "../../core/records/shelf";
import {
  BODY_SHELF,
  SHELF_NAMES,
  type ShelfName,
} from "../../core/records/shelfNames";
import { shelfNamed } from "../../core/records/shelves";
import { allOf } from "./database";
import type { Transaction } from "./schema";
import { markUnsent } from "./unsent";

export type Arrivals = Readonly<Partial<Record<ShelfName, readonly Arrival[]>>>;

/** One record's turn in a merge. Undefined stands for nothing stored. */
export interface Meeting {
  readonly shelf: ShelfName;
  /** Without its profile. */
  readonly key: readonly string[];
  readonly arrival?: Arrival;
  readonly before: unknown;
  readonly after: unknown;
}

export interface Merging {
  /** What to store in place of the plain merge. */
  readonly adjust?: (meeting: Meeting) => unknown;
  /** What comes from the server is not sent back to it. */
  readonly isFromServer?: boolean;
  /** Told of each batch once it is written. `after` is `before` where nothing changed. */
  readonly onBatch: (meetings: readonly Meeting[]) => Promise<unknown>;
}

const BATCH = 500;
const BODIES = new Set(Object.values(BODY_SHELF));

const nameOf = (key: readonly string[]): string => JSON.stringify(key);

/** Being read and written in today's format is no change. */
function isUnchanged(
  { shelf, before, after }: Meeting,
  profile: string,
): boolean {
  return (
    isSame(after, before) ||
    (before !== undefined &&
      isSame(
        after,
        shelfNamed(shelf).arrivalOf(before)?.over(undefined, profile),
      ))
  );
}

async function mergeShelf(
  transaction: Transaction,
  [shelf, profile]: readonly [ShelfName, string],
  arrivals: readonly Arrival[],
  { adjust, onBatch, isFromServer }: Merging,
  bodies: ReadonlyMap<string, Arrival>,
): Promise<void> {
  const store = transaction.objectStore(shelf);
  const bodyShelf = BODY_SHELF[shelf];
  // Most of a large file is new, and one list of keys is far quicker than asking for each.
  const present =
    arrivals.length > BATCH &&
    new Set(
      (await store.getAllKeys(allOf(profile))).map((key) =>
        nameOf(key.slice(1)),
      ),
    );

  async function moveBody(shelf: ShelfName, head: Meeting): Promise<Meeting[]> {
    const { key } = head;
    const [bodyStore, arrival] = [
      transaction.objectStore(shelf),
      bodies.get(nameOf(key)),
    ];
    const isGone = isDeletion(head.after);
    if (isGone ? head.after === head.before : arrival === undefined) return [];
    const before =
      head.before === undefined
        ? undefined
        : await bodyStore.get([profile, ...key]);
    if (!isGone && head.after === head.before && before !== undefined)
      return [];
    const after = isGone ? undefined : arrival?.over(undefined, profile);
    await (isGone
      ? bodyStore.delete([profile, ...key])
      : bodyStore.put(after, [profile, ...key]));
    return [{ shelf, key, arrival, before, after }];
  }

  for (let start = 0; start < arrivals.length; start += BATCH) {
    const batch = arrivals.slice(start, start + BATCH);
    const stored = await Promise.all(
      batch.map(async ({ key }) =>
        present && !present.has(nameOf(key))
          ? undefined
          : store.get([profile, ...key]),
      ),
    );
    // A file may hold a record twice.
    const meetings = new Map<string, Meeting>();
    for (const [index, arrival] of batch.entries()) {
      const { key } = arrival;
      const [before, earlier] = [stored[index], meetings.get(nameOf(key))];
      const merged = {
        shelf,
        key,
        arrival,
        before,
        after: arrival.over(earlier?.after ?? before, profile),
      };
      const meeting = adjust ? { ...merged, after: adjust(merged) } : merged;
      meetings.set(
        nameOf(key),
        isUnchanged(meeting, profile) ? { ...meeting, after: before } : meeting,
      );
      if (present) present.add(nameOf(key));
    }
    const all = await Promise.all(
      Array.from(meetings.values(), async (meeting) => {
        const { key, before, after } = meeting;
        const [, body] = await Promise.all([
          after !== before && store.put(after, [profile, ...key]),
          bodyShelf ? moveBody(bodyShelf, meeting) : [],
        ]);
        return [meeting, ...body];
      }),
    );
    const changed = all.filter((parts) =>
      parts.some((it) => it.after !== it.before),
    );
    if (!isFromServer)
      await markUnsent(
        transaction,
        profile,
        changed.map(([head]) => [shelf, ...(head?.key ?? [])]),
      );
    await onBatch(all.flat());
  }
}

/** Merges copies with one profile's stored records. It is the one way that any gets into the database. */
export async function mergeShelves(
  transaction: Transaction,
  profile: string,
  arrivals: Arrivals,
  merging: Merging,
): Promise<void> {
  for (const shelf of SHELF_NAMES) {
    const own = arrivals[shelf] ?? [];
    if (own.length === 0 || BODIES.has(shelf)) continue;
    const bodyShelf = BODY_SHELF[shelf];
    const bodies = (bodyShelf && arrivals[bodyShelf]) ?? [];
    await mergeShelf(
      transaction,
      [shelf, profile],
      own,
      merging,
      new Map(bodies.map((body) => [nameOf(body.key), body])),
    );
  }
}
