import { t } from "@lingui/core/macro";
import { us } from "../../core/content/layouts/us";
import { FORMAT_VERSION } from "../../core/history/version";
import { wpm } from "../../core/typing/figures";
import { toPassage } from "../../core/typing/passage";
import { freshRandom } from "../../platform/chance";
import { byPlace } from "../../platform/keys/byPlace";
import { typingPlan, type TypingPlan } from "../../play/typing/plan";
import { hrefIn, type Step } from "./address";
import {
  courseOf,
  lessonOf,
  MOVING,
  nameOf,
  nextChoice,
  nextStage,
  OLD_SPEED,
  stageAt,
} from "./model/marks";
import type { Move, Stage } from "./model/move";
import { slippingKeys } from "./model/slips";
import { barFor, lessonIn, measuresSpeed, passes } from "./model/speeds";
import { oldSpeedText, stageText, steeredBy } from "./model/text";
import { isInFirmware } from "../../platform/storage/firmware";
import type { Standing } from "./storage/standing";
import { stageTitle } from "./view/words";

export interface MoveRound {
  readonly plan: TypingPlan;
  /** The test on the old layout has none. */
  readonly stage?: Stage;
  /** The keys that it has more of, because they slip. */
  readonly steered: readonly string[];
  readonly bar: number;
}

function oldSpeedPlan(move: Move, { marks }: Standing): TypingPlan {
  return typingPlan({
    passage: toPassage(oldSpeedText(move, freshRandom())),
    layout: move.from,
    rule: "free",
    isUnpaced: true,
    source: {
      kind: "lesson",
      course: MOVING,
      lesson: lessonOf(move, OLD_SPEED),
    },
    title: t`Your old speed`,
    completes: (tally) =>
      measuresSpeed(tally)
        ? {
            course: courseOf(move),
            lesson: nextChoice(marks, "test", Math.round(wpm(tally))),
            stars: 0,
          }
        : undefined,
  });
}

function stageRound(move: Move, stage: Stage, standing: Standing): MoveRound {
  const lesson = lessonOf(move, nameOf(stage));
  const isNew = !standing.rounds.some((round) => lessonIn(round) === lesson);
  const steered = steeredBy(move, stage, slippingKeys(standing.misses));
  const bar = barFor(standing.old);
  const plan = typingPlan({
    passage: toPassage(stageText(move, stage, steered, freshRandom())),
    layout: move.to,
    // A wrong key must stop the caret, or it could not be told what was meant by the next.
    rule: "strict",
    isUnpaced: stage.keys.length > 0,
    intro: isNew ? stage.keys : undefined,
    source: { kind: "lesson", course: MOVING, lesson },
    title: stageTitle(stage),
    completes: (tally) =>
      passes(tally, bar)
        ? { course: courseOf(move), lesson: nameOf(stage), stars: 0 }
        : undefined,
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: move.to.name,
      title: t`Your next round on the new layout`,
      href: hrefIn(move, "next"),
    },
  });
  return { plan, stage, steered, bar };
}

/** Its keys go by place whatever the settings, so the old layout can stay in use everywhere else. */
export function roundFor(
  move: Move,
  step: Step,
  standing: Standing,
): MoveRound {
  const round =
    step === OLD_SPEED
      ? { plan: oldSpeedPlan(move, standing), steered: [], bar: 0 }
      : stageRound(
          move,
          step === "next"
            ? nextStage(move, standing.marks)
            : stageAt(move, step),
          standing,
        );
  const emulate = isInFirmware(round.plan.layout.id)
    ? (): undefined => undefined
    : byPlace(us);
  return { ...round, plan: { ...round.plan, emulate } };
}
