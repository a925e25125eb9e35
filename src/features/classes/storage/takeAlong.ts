import type { Arrival } from "../../../core/records/shelf";
import {
  PERSONAL_SHELVES,
  type ShelfName,
} from "../../../core/records/shelfNames";
import { shelfNamed } from "../../../core/records/shelves";
import { pastRoundFormat } from "../../../core/history/past";
import { readAll } from "../../../core/history/read";
import { mergeSettings } from "../../../core/history/mergeSettings";
import { settingsFormat } from "../../../core/history/settings";
import { eachBatch } from "../../../platform/storage/batches";
import {
  deleteWipedProfile,
  wipeRecords,
} from "../../../platform/storage/changeProfiles";
import { announceChange } from "../../../platform/storage/changes";
import { allOf } from "../../../platform/storage/database";
import { lastPlace } from "../../../platform/storage/lastPlace";
import { readLocal, storedLocal } from "../../../platform/storage/local";
import { hasPin } from "../../../platform/storage/lock";
import { mergeShelves } from "../../../platform/storage/mergeShelves";
import { writeNote } from "../../../platform/storage/notes";
import { unwrittenOf } from "../../../platform/storage/outbox";
import { localProfiles, ownName } from "../../../platform/storage/profiles";
import { changeSettings } from "../../../platform/storage/settings";
import { holdsClassRecords } from "../../gradebook/storage/classRecords";
import { isStaff } from "../model/people";
import { changeAccount, type Account } from "./account";
import { inLedger } from "./ledger";

/** What was done on this browser before they signed in. */
export interface EarlierWork {
  /** Empty if its profile has none. */
  readonly name: string;
  readonly rounds: number;
  readonly lastDay?: string;
  readonly hasTeaching: boolean;
}

/** Undefined if there is none, or it is a teacher's and they are not. */
export async function loadEarlierWork({
  cameFrom,
  role,
}: Account): Promise<EarlierWork | undefined> {
  const profile = localProfiles().find(({ id }) => id === cameFrom);
  if (profile === undefined) return undefined;
  const { id, name } = profile;
  const hasClasses = await holdsClassRecords(id);
  if (!isStaff(role) && hasPin(id)) return undefined;
  const { rounds, lastDay, assignments, others } = await inLedger(
    async (transaction) => {
      const found = { rounds: 0, lastDay: "" };
      await eachBatch(transaction.objectStore("rounds"), id, (records) => {
        for (const { source, day } of readAll(pastRoundFormat, records)
          .values) {
          if (source.kind === "welcome") continue;
          found.rounds++;
          if (day > found.lastDay) found.lastDay = day;
        }
      });
      const count = (shelf: ShelfName): Promise<number> =>
        transaction.objectStore(shelf).count(allOf(id));
      return {
        ...found,
        assignments: await count("assignments"),
        others:
          (await count("completions")) +
          (await count("texts")) +
          (await count("songs")),
      };
    },
  );
  const hasTeaching = hasClasses || assignments > 0;
  if (hasTeaching && !isStaff(role)) return undefined;
  return hasTeaching || rounds + others > 0
    ? { name, rounds, lastDay: lastDay || undefined, hasTeaching }
    : undefined;
}

export function leaveEarlierWork({ visit }: Account): void {
  changeAccount(visit, { cameFrom: undefined });
}

/** Moves it into their own profile, whole or not at all. */
export async function takeAlong(own: Account): Promise<undefined> {
  const { id, cameFrom: from } = own;
  if (from === undefined) return;
  const isWritten = (await unwrittenOf(from)).length === 0;
  const isWhole = await inLedger(async (transaction) => {
    const arrivals: Partial<Record<ShelfName, Arrival[]>> = {};
    let unread = 0;
    for (const shelf of PERSONAL_SHELVES)
      await eachBatch(transaction.objectStore(shelf), from, (records) => {
        const read = records.flatMap(
          (it) => shelfNamed(shelf).arrivalOf(it) ?? [],
        );
        unread += records.length - read.length;
        (arrivals[shelf] ??= []).push(...read);
      });
    await mergeShelves(transaction, id, arrivals, {
      onBatch: () => Promise.resolve(),
    });
    const unlearned = transaction.objectStore("unlearned");
    for (const [, ...key] of await unlearned.getAllKeys(allOf(from)))
      await unlearned.put(true, [id, ...key]);
    // What cannot be read or written cannot be moved, so then the old profile stays.
    if (unread > 0 || !isWritten) return false;
    await wipeRecords(transaction, from);
    return true;
  });
  const chosen = readLocal(ownName("settings", from), settingsFormat);
  if (chosen)
    changeSettings(
      mergeSettings(readLocal(ownName("settings"), settingsFormat), chosen),
    );
  if (!lastPlace())
    writeNote(ownName("last-place"), storedLocal(ownName("last-place", from)));
  const form = storedLocal(ownName("form", from));
  if (form !== null) writeNote(ownName("form"), form);
  if (isWhole) await deleteWipedProfile(from);
  leaveEarlierWork(own);
  announceChange(PERSONAL_SHELVES);
}
