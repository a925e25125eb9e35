import type { PastRound } from "../../../core/history/past";
import { loadRounds } from "../../../platform/storage/history";
import { useStored } from "../../../platform/storage/useStored";

const WATCHED = ["rounds"] as const;

/** Newest first, once they are read. */
export function usePastRounds(): readonly PastRound[] | undefined {
  return useStored(loadRounds, WATCHED)[0]?.values;
}
