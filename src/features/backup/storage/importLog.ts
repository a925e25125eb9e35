import * as v from "valibot";
import { noteFormat, type Note } from "../../../core/history/notes";
import { read } from "../../../core/history/read";
import { THIS_BROWSER } from "../../../core/history/version";
import { personOf } from "../../../core/history/schoolProfile";
import { isDeletion } from "../../../core/records/deletion";
import { SHELF_NAMES, type ShelfName } from "../../../core/records/shelfNames";
import {
  attempt,
  committed,
  withDatabase,
} from "../../../platform/storage/database";
import type { Meeting } from "../../../platform/storage/mergeShelves";
import type { Transaction } from "../../../platform/storage/schema";
import type { Shadow } from "../../../platform/storage/undoLog";

const lastImportFormat = v.object({
  by: v.string(),
  file: v.string(),
  at: v.number(),
});

export type LastImport = v.InferOutput<typeof lastImportFormat>;

const LAST_IMPORT = [THIS_BROWSER, "import"];
/** New rounds are too many for a shadow each, so they are listed in runs, with their revisions. */
const NEW_ROUNDS = "new-rounds";

type NewRound = readonly [id: string, revision: number | undefined];

const revisionOf = (round: unknown): number | undefined =>
  (round as { readonly revision?: number } | undefined)?.revision;

/** Notes what an import changes, so that it can be undone. */
export class ImportLog {
  #opening: Promise<unknown> | undefined;

  /** One that carries on the last import is undone along with it. */
  constructor(
    readonly transaction: Transaction,
    readonly about: LastImport,
    readonly carriesOn: boolean,
  ) {}

  get isEmpty(): boolean {
    return this.#opening === undefined;
  }

  /** An import that changes nothing leaves the one before it to be undone. */
  #open(): Promise<unknown> {
    const undo = this.transaction.objectStore("undo");
    const cleared = async (): Promise<unknown> =>
      this.carriesOn || undo.clear();
    return (this.#opening ??= cleared().then(() =>
      undo.put(this.about, LAST_IMPORT),
    ));
  }

  async note(
    profile: string,
    meetings: readonly Omit<Meeting, "arrival">[],
  ): Promise<void> {
    const changes = meetings.filter(({ before, after }) => before !== after);
    if (changes.length === 0) return;
    await this.#open();
    const undo = this.transaction.objectStore("undo");
    const fresh = changes.filter(
      ({ shelf, before }) => shelf === "rounds" && before === undefined,
    );
    const ids = new Set(fresh.map(({ key }) => key[0]));
    const run = fresh.map(({ key: [id = ""], after }): NewRound => [
      id,
      revisionOf(after),
    ]);
    const others = changes.filter(
      ({ shelf, key }) =>
        !(shelf === "rounds" || shelf === "journals") || !ids.has(key[0]),
    );
    await Promise.all([
      run[0] && undo.put(run, [profile, NEW_ROUNDS, run[0][0]]),
      ...others.map(async ({ shelf, key, before }) => {
        const own = [profile, shelf, ...key];
        if ((await undo.getKey(own)) === undefined)
          await undo.put({ record: before }, own);
      }),
    ]);
  }
}

/** With the profiles that undoing it would change. */
export async function loadLastImport(): Promise<
  (LastImport & { readonly profiles: readonly string[] }) | undefined
> {
  const [stored, keys = []] =
    (await withDatabase((database) =>
      Promise.all([
        database.get("undo", LAST_IMPORT),
        database.getAllKeys("undo"),
      ]),
    )) ?? [];
  const last = read(lastImportFormat, stored);
  // What a server has merged cannot be taken apart again.
  if (keys.some(([profile = ""]) => personOf(profile))) return undefined;
  return (
    last && {
      ...last,
      profiles: [...new Set(keys.map(([profile = ""]) => profile))],
    }
  );
}

/** One that has since been typed on, or deleted, stays as it is. */
async function removeNew(
  transaction: Transaction,
  profile: string,
  run: readonly NewRound[],
): Promise<void> {
  const rounds = transaction.objectStore("rounds");
  await Promise.all(
    run.map(async ([id, revision]) => {
      const stored = await rounds.get([profile, id]);
      if (
        revisionOf(stored) !== revision ||
        (revision !== undefined && isDeletion(stored))
      )
        return;
      await Promise.all([
        rounds.delete([profile, id]),
        transaction.objectStore("journals").delete([profile, id]),
      ]);
    }),
  );
}

async function putBack(
  transaction: Transaction,
  shelf: ShelfName,
  key: string[],
  record: unknown,
): Promise<unknown> {
  const store = transaction.objectStore(shelf);
  if (shelf !== "notes")
    return record === undefined ? store.delete(key) : store.put(record, key);
  // localStorage has the imported one, and takes only a later.
  const now = read(noteFormat, await store.get(key));
  const value = read(noteFormat, record)?.value ?? null;
  return (
    now &&
    store.put({ ...now, revision: now.revision + 1, value } satisfies Note, key)
  );
}

async function rollBack(transaction: Transaction): Promise<void> {
  const undo = transaction.objectStore("undo");
  const [keys, values] = await Promise.all([undo.getAllKeys(), undo.getAll()]);
  for (const [at, [profile = "", name, ...rest]] of keys.entries()) {
    const shelf = SHELF_NAMES.find((known) => known === name);
    // A run is known by its shape, since an earlier release gave it another name.
    if (Array.isArray(values[at]))
      await removeNew(transaction, profile, values[at] as NewRound[]);
    else if (shelf)
      await putBack(
        transaction,
        shelf,
        [profile, ...rest],
        (values[at] as Shadow).record,
      );
  }
  await undo.clear();
}

/** Leaves all as it would be without the last import. If it cannot, it changes nothing and throws. */
export function rollBackImport(): Promise<void> {
  return attempt((database) => {
    const transaction: Transaction = database.transaction(
      [...SHELF_NAMES, "undo"],
      "readwrite",
    );
    return committed(transaction, rollBack(transaction));
  });
}
