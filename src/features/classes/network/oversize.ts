import { inLedger } from "../storage/ledger";
import { confirmBatch, type Outgoing } from "../storage/outgoing";
import { reasonIn } from "./ask";

/** A large record travels alone. If it is too large, it is set aside, and holds up no other. */
export function settingAsideLast(
  batch: readonly Outgoing[],
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (reasonIn(error) === "too-large")
      await inLedger((transaction) =>
        confirmBatch(transaction, batch.slice(-1), [0]),
      );
    throw error;
  };
}
