import { conditionsOf } from "../../../core/links/conditionsLink";
import type { Test } from "../../../core/tests/test";
import {
  asScored,
  conditioned,
  keptInWord,
} from "../../../core/typing/conditioned";
import type { Scribe } from "../../round/keeping";
import type { PlannedRound, TypingPlan } from "../plan";

export function underConditions(plan: TypingPlan, test: Test): TypingPlan {
  if (test.conditions.length === 0) return plan;
  const conditions = conditionsOf(test);
  const { isBlind, stopsOnWord } = conditions;
  const scribe: Scribe<PlannedRound> = {
    ...plan.scribe,
    toSave: (round, stamp) =>
      plan.scribe.toSave({ ...round, state: asScored(round.state) }, stamp),
  };
  return {
    ...plan,
    activity: conditioned(conditions),
    scribe,
    conditions,
    ...(stopsOnWord && {
      inputFor: (state, key) =>
        keptInWord(state, plan.inputFor?.(state, key) ?? key),
    }),
    // The marker and the streak would give away each error.
    ...(isBlind && {
      setup: { ...plan.setup, goal: undefined },
      seeksRace: false,
    }),
  };
}
