import { useEffect, useState } from "react";
import type { TypingPlan } from "../plan";

/**
 * Gives a plan that races the learner's best its rival, which has to be looked up. Until then the
 * round before stays on the page. With nothing to race, the plan keeps its adaptive goal.
 */
export function useRace(plan: TypingPlan): TypingPlan | undefined {
  const [raced, setRaced] = useState<TypingPlan>();
  useEffect(() => {
    if (!plan.seeksRace) return;
    let isWanted = true;
    void import("./race")
      .then(({ roundToRace }) => roundToRace(plan))
      .catch(() => undefined)
      .then(
        (goal) =>
          isWanted &&
          setRaced(goal ? { ...plan, setup: { ...plan.setup, goal } } : plan),
      );
    return (): void => {
      isWanted = false;
    };
  }, [plan]);
  return plan.seeksRace ? raced : plan;
}
