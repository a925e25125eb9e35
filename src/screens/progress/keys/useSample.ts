import { useCallback } from "react";
import { useLatest } from "../../../browser/useLatest";
import type { PastRound } from "../../../engine/history/past";
import { sampleOf, withKeys, type Sample } from "./sample";

/** Enough to judge a rare key by, and few enough to score again in a moment. */
const LATEST_KEYS = 30_000;

export function useSample(
  rounds: readonly PastRound[],
  layout: string,
): Sample | undefined {
  const load = useCallback(
    () => sampleOf(withKeys(rounds, layout), LATEST_KEYS),
    [rounds, layout],
  );
  return useLatest(load)[0];
}
