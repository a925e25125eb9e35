import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { isOfWords, type Test } from "../../../core/tests/test";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import { Action } from "../../../ui/Action";

interface TestResultProps<Own extends Test> {
  readonly test: Own;
  readonly round: PlannedRound;
  readonly hrefOf: (test: Own) => string;
  readonly onAgain: () => void;
  readonly onCertify: () => void;
  /** The certificate, while it is open. */
  readonly children: ReactNode;
}

export function TestResult<Own extends Test>({
  test,
  round,
  hrefOf,
  onAgain,
  onCertify,
  children,
}: TestResultProps<Own>): ReactElement {
  const { source } = round.plan.label;
  const isLost = round.outcome === "lost";
  const passed =
    round.outcome === "timed-out" ? t`Time is up` : t`Test complete`;
  const isSetText =
    test.seed !== undefined || (!isOfWords(test) && test.amount > 0);
  return (
    <Result round={round} heading={isLost ? t`Test failed` : passed}>
      <Action kind="primary" onClick={onAgain}>
        {isSetText ? t`Take it again` : t`New test`}
      </Action>
      {test.isRepeat ? (
        <Action
          href={hrefOf({ ...test, seed: undefined })}
        >{t`New test`}</Action>
      ) : (
        !isSetText &&
        source.kind === "test" && (
          <Action
            href={`${source.href}&repeat=on`}
          >{t`Repeat this text`}</Action>
        )
      )}
      {!isLost && <Action onClick={onCertify}>{t`Certificate`}</Action>}
      {children}
    </Result>
  );
}
