import { useLayoutEffect } from "react";
import { SECOND } from "../../../core/time";
import { now } from "../../../platform/clock";
import type { PlannedRound } from "../plan";

/** More than anyone types before they see that the time is up. */
const KEYS_IN_FLIGHT = 20;

/** When time runs out or a test fails near a paragraph's end, the Enter that was meant for it must not dismiss the result. */
export function useLateEnter({ outcome, state }: PlannedRound): void {
  const { cursor } = state.place;
  const isComing =
    (outcome === "timed-out" || outcome === "lost") &&
    state.passage.text.slice(cursor, cursor + KEYS_IN_FLIGHT).includes("\n");
  useLayoutEffect(() => {
    if (!isComing) return undefined;
    const shownAt = now();
    function hold(event: KeyboardEvent): void {
      if (event.key !== "Enter" || now() - shownAt > 2 * SECOND) return;
      event.preventDefault();
      event.stopPropagation();
    }
    document.addEventListener("keydown", hold, true);
    return (): void => document.removeEventListener("keydown", hold, true);
  }, [isComing]);
}
