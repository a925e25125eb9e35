import { useCallback, useEffect, useState } from "react";
import { loadRounds } from "../../browser/storage/history";
import { importing, isImporting } from "../../browser/transfer/importFile";
import { useLatest } from "../../browser/useLoaded";
import type { PastRound } from "../../engine/history/past";
import type { Readings } from "../../engine/history/read";

/** Every round, read again after an import. Until they are all read, how many have been. */
export function useHistory(): Readings<PastRound> | number {
  const [soFar, setSoFar] = useState(0);
  const [history, reload] = useLatest(
    useCallback(() => loadRounds(setSoFar), []),
  );
  useEffect(() => {
    const stop = importing.subscribe(
      () => importing.get()?.stage === "done" && reload(),
    );
    return (): void => {
      stop();
      if (!isImporting()) importing.set(undefined);
    };
  }, [reload]);
  return history ?? soFar;
}
