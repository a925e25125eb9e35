import { Refusal } from "../../engine/refusal";
import type { Household } from "../../engine/transfer/owners";
import type { Parcel } from "../../engine/transfer/parcel";
import { mergeParcel, type Delivery } from "./mergeParcel";
import { readParcel } from "./readParcel";

export interface Order {
  readonly file: File;
  readonly household: Household;
  /** Set once the learner has agreed to take a damaged backup without its damaged records. */
  readonly skipsDamage: boolean;
}

export interface Working {
  readonly stage: "reading" | "saving";
  readonly share: number;
}

interface Unread {
  /** The first of them. */
  readonly unread: readonly string[];
  readonly unreadCount: number;
}

export type Outcome =
  | { readonly stage: "refused"; readonly cause: string }
  | ({ readonly stage: "damaged" } & Unread)
  | ({
      readonly stage: "done";
      readonly deliveries: readonly Delivery[];
    } & Unread &
      Pick<Parcel, "from" | "caveat">);

const MOST_NAMED = 100;

export async function importParcel(
  { file, household, skipsDamage }: Order,
  report: (working: Working) => void,
): Promise<Outcome> {
  const parcel = await readParcel(file, (share) =>
    report({ stage: "reading", share }),
  ).catch(
    () =>
      new Refusal(
        "This file could not be read. Check that it is still there, and try again.",
      ),
  );
  if (parcel instanceof Refusal)
    return { stage: "refused", cause: parcel.message };

  const { from, caveat, unread } = parcel;
  const named = {
    unread: unread.slice(0, MOST_NAMED),
    unreadCount: unread.length,
  };
  if (from === "backup" && unread.length > 0 && !skipsDamage)
    return { stage: "damaged", ...named };
  try {
    const deliveries = await mergeParcel(parcel, household, (share) =>
      report({ stage: "saving", share }),
    );
    return { stage: "done", deliveries, from, caveat, ...named };
  } catch {
    return {
      stage: "refused",
      cause:
        "This browser’s storage is full or switched off. Make some room, and try again.",
    };
  }
}
