import type { Profile } from "../../../core/history/profile";
import {
  PERSONAL_SHELVES,
  type ShelfName,
} from "../../../core/records/shelfNames";
import { shelfNamed } from "../../../core/records/shelves";
import { together } from "../../../core/records/unwritten";
import { BACKUP } from "../model/backup";
import { BACKUP_VERSION } from "../model/rescueFile";
import { today } from "../../../platform/clock";
import { download } from "../../../platform/download";
import { eachBatch } from "../../../platform/storage/batches";
import { allOf, withDatabase } from "../../../platform/storage/database";
import { distant } from "../../../platform/storage/distant";
import { unwrittenOf } from "../../../platform/storage/outbox";
import { restReminder } from "../../../platform/storage/reminder";
import { ownerOf } from "./owner";

export interface Backup {
  readonly file: Blob;
  /** Records that could not be read, and so are not in it. */
  readonly damaged: number;
  /** False if the browser would not give what it has stored. */
  readonly isWhole: boolean;
}

/** Runs of a shelf's records, as JSON. They are blobs, which need not stay in memory. */
type Runs = Partial<Record<ShelfName, Blob[]>>;

function withCommas(items: readonly BlobPart[]): BlobPart[] {
  return items.flatMap((item, index) => (index > 0 ? [",\n", item] : item));
}

/** An object's JSON, with one more member that is already written. */
function objectWith(members: object, name: string, json: BlobPart[]): Blob {
  const opening = JSON.stringify(members).slice(0, -1);
  return new Blob([opening, `,"${name}":`, ...json, "}"]);
}

async function backUpOne(profile: Profile): Promise<Backup> {
  const rounds = await withDatabase((database) =>
    database.getAllKeys("rounds", allOf(profile.id)),
  );
  await distant.fetchJournals?.((rounds ?? []).map(([, id = ""]) => id));
  const inMemory = together(await unwrittenOf(profile.id));
  let [runs, damaged]: [Runs, number] = [{}, 0];
  const add = (name: ShelfName, records: readonly unknown[]): void => {
    const sound = records.filter(shelfNamed(name).arrivalOf);
    damaged += records.length - sound.length;
    const lines = sound.map((record) => JSON.stringify(record));
    if (lines.length > 0)
      (runs[name] ??= []).push(new Blob([lines.join(",\n")]));
  };

  const isWhole = await withDatabase(async (database) => {
    [runs, damaged] = [{}, 0];
    const transaction = database.transaction(PERSONAL_SHELVES);
    for (const name of PERSONAL_SHELVES)
      await eachBatch(transaction.objectStore(name), profile.id, (records) =>
        add(name, records),
      );
    return true;
  });
  // Of two copies of a journal an import keeps the last.
  for (const name of PERSONAL_SHELVES) add(name, inMemory[name] ?? []);

  const shelves = Object.entries(runs).map(
    ([name, run]) => new Blob([`"${name}":[\n`, ...withCommas(run), "\n]"]),
  );
  const person = await ownerOf(profile);
  const file = objectWith(person, "shelves", [
    "{",
    ...withCommas(shelves),
    "}",
  ]);
  return { file, damaged, isWhole: isWhole ?? false };
}

export async function backUp(people: readonly Profile[]): Promise<Backup> {
  const parts: Backup[] = [];
  for (const profile of people) parts.push(await backUpOne(profile));
  const header = { format: BACKUP, version: BACKUP_VERSION };
  const files = parts.map(({ file }) => file);
  return {
    file: objectWith(header, "profiles", ["[\n", ...withCommas(files), "\n]"]),
    damaged: parts.reduce((sum, { damaged }) => sum + damaged, 0),
    isWhole: parts.every(({ isWhole }) => isWhole),
  };
}

export async function downloadBackup(
  people: readonly Profile[],
): Promise<Backup> {
  const backup = await backUp(people);
  const whose = people.length === 1 ? people[0]?.name : undefined;
  const name = ["keystride-backup", whose, today()].filter(Boolean).join("-");
  download(`${name}.json`, backup.file, "application/json");
  if (backup.isWhole) for (const { id } of people) restReminder(id);
  return backup;
}
