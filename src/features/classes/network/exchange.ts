import { announceChange } from "../../../platform/storage/changes";
import { unwrittenOf } from "../../../platform/storage/outbox";
import { noteNewer } from "../../../platform/storage/trouble";
import { TO_SEND } from "../../../platform/storage/unsent";
import { mergeChanges, type Merged } from "../storage/incoming";
import { entry, inLedger, setEntry, TURNED_DOWN } from "../storage/ledger";
import {
  confirmBatch,
  countMarks,
  nextBatch,
  noteEpoch,
} from "../storage/outgoing";
import { ask, deviceClock } from "./ask";
import { settingAsideLast } from "./oversize";

export interface Exchanged {
  /** There is more to send, or to fetch. */
  readonly hasMore: boolean;
  readonly turnedDown: number;
}

function announce({ changed, hasUnread }: Merged): void {
  if (changed.length > 0) announceChange(changed);
  if (hasUnread) noteNewer();
}

/** What a new device needs before its first key. All the rest follows by `exchange`. */
export async function fetchEssentials(profile: string): Promise<void> {
  const changes = await ask("essentials", {}, profile);
  announce(
    await inLedger(async (transaction) => {
      if ((await entry(transaction, profile, "cursor")) === undefined)
        await setEntry(transaction, profile, "cursor", { after: 0 });
      return mergeChanges(transaction, profile, changes);
    }),
  );
}

/** Sends one batch and fetches one. A mark goes only with the server's word, and the cursor moves only with the records. */
export async function exchange(
  profile: string,
  isNeeded: boolean,
): Promise<Exchanged> {
  await unwrittenOf(profile);
  const { batch, cursor, turnedDown } = await inLedger(async (transaction) => ({
    batch: await nextBatch(transaction, profile),
    cursor: await entry(transaction, profile, "cursor"),
    turnedDown: await countMarks(transaction, profile, TURNED_DOWN),
  }));
  if (batch.length === 0 && !isNeeded) return { hasMore: false, turnedDown };
  const after = cursor?.after ?? 0;
  const { refused, changes, upTo, hasMore, epoch } = await ask(
    "sync",
    { clock: deviceClock(), after, changes: batch.map(({ change }) => change) },
    profile,
  ).catch(settingAsideLast(batch));
  const { merged, ...exchanged } = await inLedger(async (transaction) => {
    const now = await entry(transaction, profile, "cursor");
    // The profile has been signed out and removed meanwhile.
    if (now === undefined) return { hasMore: false, turnedDown: 0 };
    await confirmBatch(transaction, batch, refused);
    const merged = await mergeChanges(transaction, profile, changes);
    const isRestored = await noteEpoch(transaction, profile, epoch);
    // Another tab may have moved it, and what this page cannot read must come again.
    const movesOn = now.after === after && !merged.hasUnread;
    await setEntry(transaction, profile, "cursor", {
      epoch,
      after: isRestored ? 0 : movesOn ? upTo : now.after,
    });
    return {
      merged,
      hasMore:
        isRestored ||
        (hasMore && !merged.hasUnread) ||
        (await countMarks(transaction, profile, TO_SEND)) > 0,
      turnedDown: await countMarks(transaction, profile, TURNED_DOWN),
    };
  });
  if (merged) announce(merged);
  return exchanged;
}
