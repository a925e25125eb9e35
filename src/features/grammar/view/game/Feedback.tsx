import { t } from "@lingui/core/macro";
import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Answer } from "../../model/grammar";
import { answerMeant, sentenceGiven } from "../../model/judge";
import { sentenceOf } from "../../model/pattern";
import styles from "./Feedback.module.css";
import { patternOf } from "../../content/clusters";
import { teaching } from "../../../../i18n/teaching";

export function Contrast({
  wrong,
  right,
}: {
  readonly wrong: string | undefined;
  readonly right: string;
}): ReactElement {
  return (
    <div className={styles.contrast}>
      {wrong !== undefined && (
        <p>
          <X size={18} color="var(--wrong)" role="img" aria-label={t`Wrong:`} />
          <s lang="en" dir="ltr">
            {wrong}
          </s>
        </p>
      )}
      <p>
        <Check
          size={18}
          color="var(--right)"
          role="img"
          aria-label={t`Right:`}
        />
        <span lang="en" dir="ltr">
          {right}
        </span>
      </p>
    </div>
  );
}

export function headingOf({ verdict, given, turn, points }: Answer): string {
  const { question } = turn;
  const [answer = ""] = question.answers;
  if (given === undefined) return t`Time ran out. It is “${answer}”.`;
  if (verdict === "wrong") return t`Not this time. It is “${answer}”.`;
  if (verdict === "right") return t`Right! +${points}`;
  const [typed, meant] = [given.trim(), answerMeant(question, given)];
  return t`Right, with a typo: you typed “${typed}” for “${meant}”. +${points}`;
}

/** A miss is set against its own sentence. After a right answer, the pattern's example stands in. */
function contrastOf({
  verdict,
  given,
  turn: { question },
}: Answer): readonly [string | undefined, string] | undefined {
  if (verdict !== "wrong") return patternOf(question)?.contrast;
  const wrong = given?.trim() ?? question.wrong;
  return [wrong && sentenceGiven(question, wrong), sentenceOf(question)];
}

export function Feedback({
  answer,
}: {
  readonly answer: Answer;
}): ReactElement {
  const rule = patternOf(answer.turn.question)?.rule;
  const contrast = contrastOf(answer);
  return (
    <div className={styles.feedback} data-verdict={answer.verdict}>
      <b>{headingOf(answer)}</b>
      {rule && <p>{teaching(rule)}</p>}
      {contrast && <Contrast wrong={contrast[0]} right={contrast[1]} />}
    </div>
  );
}
