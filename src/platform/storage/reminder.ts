import * as v from "valibot";
import { DAY } from "../../core/time";
import { loadRoundsSince } from "./history";
import { readLocal, writeLocal } from "./local";
import { ownName, isSignedIn } from "./profiles";

const ROUNDS_WORTH_A_BACKUP = 20;
const QUIET_FOR = 7 * DAY;

/** After a backup, or a "not now". */
export function restReminder(profile?: string): void {
  writeLocal(ownName("reminded", profile), Date.now());
}

export async function isBackupDue(): Promise<boolean> {
  const restedAt = readLocal(ownName("reminded"), v.number()) ?? 0;
  if (isSignedIn() || Date.now() - restedAt < QUIET_FOR) return false;
  const since = await loadRoundsSince(restedAt, ROUNDS_WORTH_A_BACKUP);
  return since.length >= ROUNDS_WORTH_A_BACKUP;
}
