import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import {
  inReview,
  questionNumber,
  type Answer,
  type GrammarState,
} from "../../model/grammar";
import { sentenceOf } from "../../model/pattern";
import type { Turn } from "../../model/turns";
import { Say } from "../../../../play/game/Say";
import { headingOf } from "./Feedback";
import { patternOf } from "../../content/clusters";
import { teaching } from "../../../../i18n/teaching";
import { cueInWords, signalInWords } from "./hints";

const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

function waysToAnswer({ question: { cue }, options }: Turn): string[] {
  if (options)
    return options.map((option, index) => t`${{ key: index + 1 }}: ${option}.`);
  return [cue ? t`Type it, from “${{ cue: cueInWords(cue) }}”.` : t`Type it.`];
}

function asked(state: GrammarState, turn: Turn): string {
  const { question, hasHint, isRepeat, seconds } = turn;
  const { context, signal = "" } = question;
  const [number, count] = [
    questionNumber(state),
    state.content.questions.length,
  ];
  return sentences(
    seconds
      ? t`Question ${number} of ${count}, in ${plural(seconds, { one: "# second", other: "# seconds" })}.`
      : t`Question ${number} of ${count}.`,
    isRepeat && t`Back for another try.`,
    context,
    sentenceOf(
      question,
      t({ message: "blank", context: "Read aloud for the gap in a sentence" }),
    ),
    hasHint && t`Signal: ${{ signal: signalInWords(signal) }}.`,
    ...waysToAnswer(turn),
  );
}

function judged(answer: Answer): string {
  const rule = patternOf(answer.turn.question)?.rule;
  return sentences(
    headingOf(answer),
    answer.verdict === "wrong" && rule && teaching(rule),
    t`Enter goes on.`,
  );
}

/** For a screen reader: the question, and then what came of it. */
export function Narration({
  state,
  turn,
}: {
  readonly state: GrammarState;
  readonly turn: Turn;
}): ReactElement {
  const answer = inReview(state);
  return <Say>{answer ? judged(answer) : asked(state, turn)}</Say>;
}
