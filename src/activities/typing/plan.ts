import { useState } from "react";
import { settings } from "../../browser/storage/settings";
import type { LastPlace } from "../../engine/history/formats";
import type { Billing, TypingRound } from "../../engine/history/save";
import type { Layout } from "../../engine/layouts/layout";
import type { Plan } from "../../engine/round/activity";
import type { Round } from "../../engine/round/round";
import type { Passage } from "../../engine/typing/passage";
import {
  typing,
  type Rule,
  type TypingSetup,
  type TypingState,
} from "../../engine/typing/typing";

interface Order extends Omit<Billing, "layout"> {
  readonly passage: Passage;
  readonly layout: Layout;
  /** These two win over the learner's settings, for this round only. */
  readonly rule?: Rule;
  readonly blur?: "pause" | "continue";
  readonly intro?: readonly string[];
  /** For a round that follows another with no result between, where a last Space may spill over. */
  readonly ignoresFirstSpace?: boolean;
  /** How the home screen leads back here. */
  readonly wayBack?: LastPlace;
}

export interface TypingPlan extends Plan<TypingSetup, TypingState> {
  readonly billing: Billing;
  readonly layout: Layout;
  readonly wayBack: LastPlace | undefined;
  readonly ignoresFirstSpace: boolean;
}

export interface PlannedRound extends TypingRound {
  readonly plan: TypingPlan;
}

/** The chart carries any activity's round. One begun from a typing plan is a typing round. */
export function asPlanned(round: Round): PlannedRound {
  return round as PlannedRound;
}

export function typingPlan(order: Order): TypingPlan {
  const { passage, layout, intro, wayBack, source, title, completes } = order;
  const { rule, blur } = settings.get();
  return {
    activity: typing,
    setup: {
      passage,
      rule: order.rule ?? rule,
    },
    pausesOnBlur: (order.blur ?? blur) === "pause",
    intro,
    billing: { source, title, completes, layout: layout.id },
    layout,
    wayBack,
    ignoresFirstSpace: order.ignoresFirstSpace ?? false,
  };
}

/** Holds a plan steady between renders, and makes a new one when `subject` changes. */
export function usePlan(
  subject: unknown,
  make: () => TypingPlan,
): [plan: TypingPlan, replace: (plan: TypingPlan) => void] {
  const [held, setHeld] = useState(() => ({ subject, plan: make() }));
  if (held.subject !== subject) setHeld({ subject, plan: make() });
  return [held.plan, (plan) => setHeld({ subject, plan })];
}
