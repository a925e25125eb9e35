import type { Emulate } from "../../platform/keys/byPlace";
import type { Keeping, Scribe } from "../round/keeping";
import { profileId } from "../../platform/storage/profiles";
import { settings } from "../../platform/storage/settings";
import type { LastPlace } from "../../core/history/lastPlace";
import {
  toSave,
  type RoundLabel,
  type TypingRound,
} from "../../core/history/save";
import type { Settings } from "../../core/history/settings";
import type { Goal } from "../../core/pace/goal";
import type { Layout } from "../../core/layouts/layout";
import type { Input, Plan } from "../../core/round/activity";
import type { RoundActor } from "../../core/round/machine";
import type { Conditions } from "../../core/tests/conditions";
import type { ProseForm } from "../../core/tests/prose";
import type { Passage } from "../../core/typing/passage";
import {
  typing,
  type Rule,
  type TypingSetup,
  type TypingState,
} from "../../core/typing/typing";
import { fingered, layoutFor, type PlayedLayout } from "./ownKeyboard";

interface Order extends Omit<RoundLabel, "profile" | "layout" | "language"> {
  readonly passage: Passage;
  /** Left out, it is the learner's own. */
  readonly layout?: PlayedLayout;
  /** These three win over the learner's settings, for this round only. */
  readonly rule?: Rule;
  readonly blur?: "pause" | "continue";
  readonly keyboard?: "shown" | "hidden";
  readonly intro?: readonly string[];
  readonly seconds?: number;
  /** No pace goal, whatever the setting: a beginner has enough to think about. */
  readonly isUnpaced?: boolean;
  /** Only the text is shown. */
  readonly isBare?: boolean;
  /** For a round that follows another with no result between, where a last Space may spill over. */
  readonly ignoresFirstSpace?: boolean;
  /** How the home screen leads back here. */
  readonly wayBack?: LastPlace;
}

/** Stands between the keys and the scorer in a round of a key sequence. */
export interface Speller {
  readonly inputFor: (state: TypingState, key: Input) => Input;
  /** Why some typing is not scored, if it is not. */
  readonly objectTo: (typed: string, isComposed: boolean) => string | undefined;
}

export interface TypingPlan extends Plan<TypingSetup, TypingState>, Keeping {
  readonly label: RoundLabel;
  readonly layout: Layout;
  readonly scribe: Scribe;
  readonly keyboard: Order["keyboard"];
  readonly ignoresFirstSpace: boolean;
  readonly isBare: boolean;
  readonly seeksRace: boolean;
  /** Wins over the learner's own choice of whether keys go by place. */
  readonly emulate?: Emulate;
  readonly speller?: Speller;
  /** What is sent in place of a key, where there is no speller. */
  readonly inputFor?: Speller["inputFor"];
  readonly conditions?: Conditions;
  /** The text is spoken, and shows only as it is typed. */
  readonly isDictated?: boolean;
  /** Set on an employer's test, whose result leads with gross and net speed. */
  readonly prose?: ProseForm;
}

export interface PlannedRound extends TypingRound {
  readonly plan: TypingPlan;
}

export type TypingActor = RoundActor<TypingPlan>;

const scribe: Scribe<PlannedRound> = {
  hasAttempt: ({ state }) => state.attempts > 0,
  toSave: (round, stamp) => toSave(round, round.plan.label, stamp),
};

/** How far into a kept text the round begins. */
export function startOf({ source }: Pick<RoundLabel, "source">): number {
  return source.kind === "text" ? source.from : 0;
}

function goalFor({ goal, goalWpm }: Settings): Goal | undefined {
  if (goal === "off") return undefined;
  return goal === "fixed"
    ? { kind: "fixed", wpm: goalWpm }
    : { kind: "adaptive" };
}

export function typingPlan(order: Order): TypingPlan {
  const {
    passage,
    intro,
    wayBack,
    seconds,
    source,
    title,
    kind,
    completes,
    assignment,
    reading,
  } = order;
  const { isBare = false, ignoresFirstSpace = false } = order;
  const layout: PlayedLayout = order.layout ?? layoutFor(passage.text);
  const chosen = settings.get();
  const goal = order.isUnpaced || isBare ? undefined : goalFor(chosen);
  return {
    activity: typing,
    scribe,
    setup: { passage, rule: order.rule ?? chosen.rule, seconds, goal },
    pausesOnBlur: (order.blur ?? chosen.blur) === "pause",
    intro,
    label: {
      profile: profileId(),
      source,
      title,
      kind,
      completes,
      assignment,
      reading,
      isRepeat: order.isRepeat,
      layout: layout.id,
      language: layout.language,
    },
    layout: fingered(layout),
    emulate: layout.emulate,
    inputFor: layout.inputFor,
    keyboard: order.keyboard,
    wayBack,
    ignoresFirstSpace,
    isBare,
    seeksRace: goal !== undefined && chosen.goal === "race",
  };
}
