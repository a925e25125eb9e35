import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Aside } from "../../../ui/Page";
import type { GrammarStep } from "../model/formats";
import { sentenceOf } from "../model/pattern";
import styles from "./GrammarStepPreview.module.css";

export function GrammarStepPreview({
  step: { content },
}: {
  readonly step: GrammarStep;
}): ReactElement {
  if (content === undefined)
    return <Aside>{t`The questions will be here.`}</Aside>;
  return (
    <>
      <ol className={styles.questions}>
        {content.questions.map((question, index) => (
          <li key={index} lang="en" dir="auto">
            {question.context && <i>{question.context} </i>}
            {sentenceOf(question, "_____")}
          </li>
        ))}
      </ol>
      {content.spares.length > 0 && (
        <Aside>
          {t`A question that is missed comes back in a new sentence, in place of one of the last.`}
        </Aside>
      )}
    </>
  );
}
