import { useState, type ReactElement } from "react";
import type { PlannedRound } from "../../../play/typing/plan";
import { Certificate } from "../../tests/view/Certificate";
import { TestResult } from "../../tests/view/TestResult";
import { codeHref, type CodeTest } from "../model/codeLink";

interface CodeResultProps {
  readonly test: CodeTest;
  readonly round: PlannedRound;
  readonly again: () => void;
}

export function CodeResult({
  test,
  round,
  again,
}: CodeResultProps): ReactElement {
  const [isCertifying, setIsCertifying] = useState(false);
  return (
    <TestResult
      {...{ test, round }}
      hrefOf={codeHref}
      onAgain={again}
      onCertify={() => setIsCertifying(true)}
    >
      {isCertifying && (
        <Certificate
          {...{ test, round }}
          onClose={() => setIsCertifying(false)}
        />
      )}
    </TestResult>
  );
}
