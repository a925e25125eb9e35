import {
  unwrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";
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
    };
  };
  journals: Shelf;
  completions: Shelf;
  texts: Shelf;
  textBodies: Shelf;
  coaches: Shelf;
  /** The rounds that the coach has yet to learn from. */
  unlearned: {
    key: [profile: string, layout: string, startedAt: number, id: string];
    value: true;
  };
}

export type Database = IDBPDatabase<Schema>;
type Store = StoreNames<Schema>;

export const VERSION = 2;

export const STORES: readonly Store[] = [
  "rounds",
  "journals",
  "completions",
  "texts",
  "textBodies",
  "coaches",
  "unlearned",
];

function create(database: IDBDatabase, name: Store): IDBObjectStore {
  const store = database.createObjectStore(name);
  if (name === "rounds") {
    store.createIndex("startedAt", ["profile", "startedAt"]);
    store.createIndex("kind", ["record.kind", "record.wpm"]);
    store.createIndex("text", ["record.text", "record.wpm"]);
  }
  return store;
}

/** Version 1 had one profile, and most of its keys did not name it. */
function rekey(transaction: IDBTransaction, name: Store): void {
  const old = transaction.objectStore(name);
  old.name = `old ${name}`;
  const store = create(transaction.db, name);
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
      create(transaction.db, name);
    else if (from === 1) rekey(transaction, name);
  }
}
