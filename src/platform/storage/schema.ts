import {
  unwrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from "idb";
import { SHELF_NAMES, type ShelfName } from "../../core/records/shelfNames";
import { upgradeFrom4 } from "./upgradeFrom4";

/** Every key begins with its profile. Values are unknown until a format has read them. */
interface Shelf {
  key: string[];
  value: unknown;
}

export interface Schema
  extends DBSchema, Record<Exclude<ShelfName, "rounds" | "results">, Shelf> {
  rounds: Shelf & {
    indexes: {
      startedAt: [profile: string, startedAt: number];
      kind: [string, number];
      text: [string, number];
      assignment: [profile: string, key: string];
    };
  };
  results: Shelf & {
    indexes: {
      filing: [profile: string, version: number, group: string, work: string];
      title: [profile: string, version: number, group: string, title: string];
      prints: string;
      deleted: number;
    };
  };
  /** The rounds that the coach has yet to learn from. */
  unlearned: {
    key: [profile: string, layout: string, startedAt: number, id: string];
    value: true;
  };
  /** What would be stored had the last import never been made. */
  undo: Shelf;
  /** For someone who is signed in: the keys of what their server has yet to confirm, and how far they have read. */
  unsent: Shelf;
}

export type Database = IDBPDatabase<Schema>;
type Store = StoreNames<Schema>;
export type Transaction = IDBPTransaction<
  Schema,
  readonly Store[],
  "readwrite"
>;

export const VERSION = 8;
export const STORES: readonly Store[] = [
  ...SHELF_NAMES,
  "unlearned",
  "undo",
  "unsent",
];

const ROUND_INDEXES: Readonly<
  Record<keyof Schema["rounds"]["indexes"], string[]>
> = {
  startedAt: ["profile", "startedAt"],
  kind: ["record.kind", "record.wpm"],
  text: ["record.text", "record.wpm"],
  assignment: ["profile", "assignment.key"],
};

const FILED = ["profile", "version", "filing.class"];
const RESULT_INDEXES: Readonly<
  Record<keyof Schema["results"]["indexes"], string | string[]>
> = {
  filing: [...FILED, "mark.brief.id"],
  title: [...FILED, "mark.brief.title"],
  prints: "mark.prints",
  deleted: "deleted",
};

/** It is one transaction: if any of it fails, the database stays as it was. */
export function upgrade(
  change: IDBPTransaction<Schema, Store[], "versionchange">,
  from: number,
): void {
  const transaction = unwrap(change);
  for (const name of STORES)
    if (!transaction.db.objectStoreNames.contains(name))
      transaction.db.createObjectStore(name);
  if (from === 0)
    for (const [name, path] of Object.entries(ROUND_INDEXES))
      transaction.objectStore("rounds").createIndex(name, path);
  if (from < 6)
    for (const [name, path] of Object.entries(RESULT_INDEXES))
      transaction
        .objectStore("results")
        .createIndex(name, path, { multiEntry: name === "prints" });
  if (from === 4) upgradeFrom4(transaction);
}
