import { t } from "@lingui/core/macro";
import { Repeat2 } from "lucide-react";
import { useId, type ReactElement } from "react";
import type { TypedBy } from "../../../../platform/keys/overrule";
import type { Answer } from "../../model/grammar";
import { answerMeant } from "../../model/judge";
import type { Turn } from "../../model/turns";
import { AnswerField } from "./AnswerField";
import styles from "./Grammar.module.css";
import { Options } from "./Options";
import { Sentence } from "./Sentence";
import type { Answering } from "./useAnswering";
import { signalInWords } from "./hints";

interface AskingProps extends Pick<Answering, "typed" | "onType"> {
  readonly turn: Turn;
  readonly answer: Answer | undefined;
  readonly isHidden: boolean;
  readonly letterOf?: TypedBy;
  readonly onAnswer: (text: string) => void;
}

/** A question, and the means to answer it. */
export function Asking(props: AskingProps): ReactElement {
  const { turn, answer, isHidden, typed, onType, onAnswer } = props;
  const { question, options } = turn;
  const { signal = "" } = question;
  const [right] = question.answers;
  const sentenceId = useId();
  return (
    <div className={styles.asking} data-hidden={isHidden || undefined}>
      <Sentence
        id={sentenceId}
        question={question}
        showsCue={!options && !answer}
        filled={
          answer &&
          (answer.verdict === "wrong"
            ? right
            : answerMeant(question, answer.given ?? ""))
        }
      />
      <p className={styles.hint}>
        {turn.isRepeat && (
          <b>
            <Repeat2 size={16} /> {t`Back for another try, and an extra point`}
          </b>
        )}
        {turn.hasHint && (
          <span>{t`signal: ${{ signal: signalInWords(signal) }}`}</span>
        )}
      </p>
      {options ? (
        <Options
          options={options}
          chosen={answer?.given}
          right={answer && right}
          onChoose={onAnswer}
        />
      ) : (
        <div className={styles.controls}>
          <AnswerField
            value={typed}
            isOpen={!answer && !isHidden}
            describedBy={sentenceId}
            letterOf={props.letterOf}
            onChange={onType}
          />
          {!answer && (
            <button
              type="button"
              tabIndex={-1}
              className={styles.go}
              onClick={() => onAnswer(typed)}
            >
              {t`Check`} <kbd aria-hidden>{t`Enter`}</kbd>
            </button>
          )}
        </div>
      )}
    </div>
  );
}
