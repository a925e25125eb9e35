import { typingPlan, type TypingPlan } from "../../activities/typing/plan";
import { freshRandom } from "../../browser/chance";
import { unwantedStrings } from "../../content/english/unwanted";
import { vocabulary } from "../../content/english/vocabulary";
import type { Coach } from "../../engine/coach/coach";
import { coachRound } from "../../engine/coach/coachText";
import type { Words } from "../../engine/coach/wordBank";
import { FORMAT_VERSION } from "../../engine/history/version";
import { toPassage } from "../../engine/typing/passage";
import { whyThisRound } from "./reasons";

export const coachWords: Words = { ...vocabulary, unwanted: unwantedStrings };

export interface CoachedRound {
  readonly plan: TypingPlan;
  readonly why: string;
}

export function coachedRound(coach: Coach): CoachedRound {
  const { text, focus } = coachRound(
    coach,
    coachWords,
    freshRandom(),
    Date.now(),
  );
  const title = "Your weak keys";
  const plan = typingPlan({
    passage: toPassage(text),

    source: { kind: "coach" },
    title,
    wayBack: {
      version: FORMAT_VERSION,
      kind: "text",
      caption: "The coach",
      title,
      href: "#/coach",
    },
  });
  return { plan, why: whyThisRound(focus, coach) };
}
