import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { lazy, type ReactElement } from "react";
import { testHref } from "../../../core/links/testLink";
import { isOfWords } from "../../../core/tests/test";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import type { PlannedRound } from "../../../play/typing/plan";
import { testTitle, testWords } from "../../../play/typing/plans/testInWords";
import { TypingRound } from "../../../play/typing/TypingRound";
import { WhenReady } from "../../../ui/WhenReady";
import type { TestActor } from "../machine";
import { TestResult } from "./TestResult";

const Certificate = lazy(async () => ({
  default: (await import("./Certificate")).Certificate,
}));
const NoSuchPiece = lazy(async () => ({
  default: (await import("./Refused")).NoSuchPiece,
}));

function Ending({
  actor,
  round,
}: {
  readonly actor: TestActor;
  readonly round: PlannedRound;
}): ReactElement {
  const test = useSelector(actor, ({ context }) => context.test);
  const isCertifying = useSelector(actor, (now) =>
    now.matches({ open: "certificate" }),
  );
  return (
    <TestResult
      test={test}
      round={round}
      hrefOf={testHref}
      onAgain={() => actor.send({ type: "again" })}
      onCertify={() => actor.send({ type: "certify" })}
    >
      {isCertifying && (
        <WhenReady>
          <Certificate
            test={test}
            round={round}
            onClose={() => actor.send({ type: "close" })}
          />
        </WhenReady>
      )}
    </TestResult>
  );
}

export function TestRound({
  actor,
}: {
  readonly actor: TestActor;
}): ReactElement | undefined {
  const { test, material, plan } = useSelector(actor, ({ context }) => context);
  const isRefused = useSelector(actor, (now) => now.matches("refused"));
  if (isRefused)
    return (
      <WhenReady>
        <NoSuchPiece test={test} pieces={material?.pieces.length ?? 0} />
      </WhenReady>
    );
  const kind = isOfWords(test) ? testWords(test) : testTitle(test);
  const about = ownKeyboard.get()?.asEnglish?.(kind, test) ?? kind;
  return (
    plan && (
      <TypingRound
        plan={plan}
        caption={test.seed === undefined ? about : t`Set text: ${about}`}
        onRestart={() => actor.send({ type: "again" })}
        result={(round) => <Ending actor={actor} round={round} />}
      />
    )
  );
}
