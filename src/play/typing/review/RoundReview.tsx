import { useEffect, type ReactElement } from "react";
import { useAtom } from "@xstate/store-react";
import { features } from "../../catalog";
import { layoutFor } from "../ownKeyboard";
import type { PlannedRound } from "../plan";
import { ReviewCard } from "./ReviewCard";
import { reviewFor } from "./reviewFor";
import { idInLanguage } from "../../../core/layouts/layout";

/** The review of a round that has just ended. */
export function RoundReview({
  round,
}: {
  readonly round: PlannedRound;
}): ReactElement {
  const { state, clock, plan, log } = round;
  const all = useAtom(features);
  useEffect(() => {
    for (const { afterRound } of all)
      afterRound?.(idInLanguage(plan.layout.id, plan.layout.language));
  }, [all, plan]);
  return (
    <ReviewCard
      setup={plan.setup}
      log={log}
      state={state}
      active={clock.banked}
      review={reviewFor(round)}
      isOnOtherLayout={
        plan.emulate &&
        plan.layout.id !== layoutFor(plan.setup.passage.text).id &&
        !plan.speller
      }
    />
  );
}
