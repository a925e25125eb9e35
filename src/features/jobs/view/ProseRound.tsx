import { t } from "@lingui/core/macro";
import { useSelector } from "@xstate/react";
import { useState, type ReactElement } from "react";
import { tallyOfRound } from "../../../core/history/save";
import { proseHref } from "../../../core/links/proseLink";
import { RULES_VERSION } from "../../../core/typing/typing";
import { today } from "../../../platform/clock";
import { settings } from "../../../platform/storage/settings";
import { ProseCertificate } from "../../../play/certificate/ProseCertificate";
import { CopyText } from "../../../play/typing/copy/CopyText";
import { Result } from "../../../play/typing/panels/Result";
import type { PlannedRound } from "../../../play/typing/plan";
import { proseTip } from "../../../play/typing/plans/proseInWords";
import { asEnglish } from "../../../play/typing/asEnglish";
import { TypingRound } from "../../../play/typing/TypingRound";
import { Action } from "../../../ui/Action";
import type { ProseActor } from "../machine";
import { LanguageAdvice } from "../../../play/LanguageAdvice";
import styles from "../../tests/view/TestLanguage.module.css";

interface ProseProps {
  readonly actor: ProseActor;
}

function ProseResult({
  actor,
  round,
}: ProseProps & { readonly round: PlannedRound }): ReactElement {
  const test = useSelector(actor, ({ context }) => context.test);
  const isCertifying = useSelector(actor, (now) =>
    now.matches({ open: "certificate" }),
  );
  const [day] = useState(today);
  const { source } = round.plan.label;
  const isSetText = test.seed !== undefined;
  return (
    <Result
      round={round}
      heading={round.outcome === "timed-out" ? t`Time is up` : t`Test complete`}
    >
      <Action kind="primary" onClick={() => actor.send({ type: "again" })}>
        {isSetText ? t`Take it again` : t`New test`}
      </Action>
      {test.isRepeat && (
        <Action
          href={proseHref({ ...test, seed: undefined })}
        >{t`New test`}</Action>
      )}
      {!isSetText && source.kind === "test" && (
        <Action href={`${source.href}&repeat=on`}>{t`Repeat this text`}</Action>
      )}
      <Action onClick={() => actor.send({ type: "certify" })}>
        {t`Certificate`}
      </Action>
      {settings.get().aim === "job" && (
        <Action href="#/">{t`Today’s ten minutes`}</Action>
      )}
      {isCertifying && (
        <ProseCertificate
          {...{ test, day }}
          tally={tallyOfRound(round)}
          version={RULES_VERSION}
          pauses={round.pauses}
          onClose={() => actor.send({ type: "close" })}
        />
      )}
    </Result>
  );
}

export function ProseRound({ actor }: ProseProps): ReactElement | undefined {
  const { test, plan } = useSelector(actor, ({ context }) => context);
  const about = test.seed === undefined ? t`As employers give it` : t`Set text`;
  return (
    plan && (
      <>
        {test.language && (
          // Taking the focus would pause the round.
          <div
            className={styles.advice}
            data-fades
            onMouseDown={(event) => event.preventDefault()}
          >
            <LanguageAdvice
              layout={plan.layout}
              language={test.language}
              words={[plan.setup.passage.text]}
              isBorrowed={plan.emulate !== undefined}
            />
          </div>
        )}
        <TypingRound
          plan={plan}
          caption={test.language ? about : asEnglish(about)}
          tip={proseTip(test.form)}
          Text={test.form === "copy" ? CopyText : undefined}
          onRestart={() => actor.send({ type: "again" })}
          result={(round) => <ProseResult actor={actor} round={round} />}
        />
      </>
    )
  );
}
