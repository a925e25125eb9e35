import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { Question } from "../../model/formats";
import { cueInWords } from "./hints";
import styles from "./Grammar.module.css";

interface SentenceProps {
  readonly question: Question;
  /** Left out, the gap is empty. */
  readonly filled?: string;
  readonly showsCue: boolean;
  readonly id?: string;
}

export function Sentence({
  question: { before, after, context, cue },
  filled,
  showsCue,
  id,
}: SentenceProps): ReactElement {
  return (
    <div
      id={id}
      className={styles.sentence}
      data-testid="question"
      lang="en"
      dir="ltr"
    >
      {context && <p className={styles.context}>{context}</p>}
      <p dir="auto">
        {before}
        {filled === undefined ? (
          <span
            className={styles.gap}
            role="img"
            aria-label={t({
              message: "blank",
              context: "Read aloud for the gap in a sentence",
            })}
          />
        ) : (
          <mark>{filled}</mark>
        )}
        {showsCue && cue && (
          <>
            {" "}
            <bdi className={styles.cue}>({cueInWords(cue)})</bdi>
          </>
        )}
        {after}
      </p>
    </div>
  );
}
