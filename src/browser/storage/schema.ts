import {
  unwrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";
import { SHELF_NAMES } from "../../engine/history/shelfNames";
import { DEFAULT_PROFILE } from "../../engine/history/version";

/** Every key begins with its profile. Values are unknown until a format has read them. */
interface Shelf {
  key: string[];
  value: unknown;
}

export interface Schema extends DBSchema {
  rounds: Shelf & {
    indexes: {
      startedAt: [profile: string, startedAt: number];
      kind: [string, number];
      text: [string, number];
      assignment: [profile: string, key: string];
    };
  };
  journals: Shelf;
  completions: Shelf;
  texts: Shelf;
  textBodies: Shelf;
  coaches: Shelf;
  assignments: Shelf;
  classes: Shelf;
  results: Shelf;
  songs: Shelf;
  games: Shelf;
  /** The rounds that the coach has yet to learn from. */
  unlearned: {
    key: [profile: string, layout: string, startedAt: number, id: string];
    value: true;
  };
}

export type Database = IDBPDatabase<Schema>;
type Store = StoreNames<Schema>;

export const VERSION = 4;

export const STORES: readonly Store[] = [...SHELF_NAMES, "unlearned"];

const ROUND_INDEXES: Readonly<
  Record<keyof Schema["rounds"]["indexes"], string[]>
> = {
  startedAt: ["profile", "startedAt"],
  kind: ["record.kind", "record.wpm"],
  text: ["record.text", "record.wpm"],
  assignment: ["profile", "assignment.key"],
};

/** Version 1 had one profile, and most of its keys did not name it. */
function rekey(transaction: IDBTransaction, name: Store): void {
  const old = transaction.objectStore(name);
  old.name = `old ${name}`;
  const store = transaction.db.createObjectStore(name);
  const start = ["completions", "coaches"].includes(name)
    ? []
    : [DEFAULT_PROFILE];
  const request = old.openCursor();
  request.onsuccess = (): void => {
    const cursor = request.result;
    if (cursor === null) return transaction.db.deleteObjectStore(old.name);
    store.put(cursor.value, [...start, ...[cursor.key].flat()]);
    cursor.continue();
  };
}

/** It is one transaction: if any of it fails, the database stays as it was. */
export function upgrade(
  change: IDBPTransaction<Schema, Store[], "versionchange">,
  from: number,
): void {
  const transaction = unwrap(change);
  for (const name of STORES) {
    if (!transaction.db.objectStoreNames.contains(name))
      transaction.db.createObjectStore(name);
    else if (from === 1) rekey(transaction, name);
  }
  const rounds = transaction.objectStore("rounds");
  for (const [name, path] of Object.entries(ROUND_INDEXES))
    if (!rounds.indexNames.contains(name)) rounds.createIndex(name, path);
}
