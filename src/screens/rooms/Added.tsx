import { useCallback, type ReactElement } from "react";
import { today } from "../../browser/clock";
import { loadBook, toKeep } from "../../browser/storage/book";
import { keepResults } from "../../browser/storage/teaching";
import { useLoaded } from "../../browser/useLoaded";
import type { Result } from "../../engine/assignments/result";
import { classFinder } from "../../engine/gradebook/classes";
import { markOf } from "../../engine/gradebook/mark";
import { sealResult } from "../../engine/links/resultLink";
import { countOf } from "../../ui/figures/format";
import { Notice } from "../../ui/Notice";
import { ResultsRefused } from "../../ui/ResultsRefused";

/** Gives how many are there now, or undefined if the browser would not store them. */
async function addToGradebook(
  results: readonly Result[],
): Promise<{ readonly count?: number }> {
  const { group, classes } = await loadBook();
  const classOf = classFinder(group, classes);
  const kept = results.flatMap((sent) => {
    const result = { ...sent, day: today() };
    const [seal, mark] = [sealResult(result), markOf(result)];
    return seal && mark ? toKeep(seal, mark, classOf(mark.name)) : [];
  });
  return (await keepResults(group, kept)) === undefined
    ? {}
    : { count: kept.length };
}

/** Puts results into the gradebook, and says how that went. */
export function Added({
  results,
}: {
  readonly results: readonly Result[];
}): ReactElement | undefined {
  const added = useLoaded(
    useCallback(() => addToGradebook(results), [results]),
  );
  if (added === undefined) return undefined;
  if (added.count === undefined) return <ResultsRefused />;
  if (added.count === 0)
    return (
      <Notice kind="news">Nobody played, so there is nothing to add.</Notice>
    );
  return (
    <Notice kind="news">
      {" "}
      Your{" "}
      <a href="#/teach/gradebook" target="_blank">
        gradebook
      </a>{" "}
      has {countOf(added.count, "result")} from this round.
    </Notice>
  );
}
