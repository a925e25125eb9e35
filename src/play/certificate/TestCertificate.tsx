import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import type { Day } from "../../core/days";
import { isOfWords, type Test } from "../../core/tests/test";
import type { Tally } from "../../core/typing/figures";
import type { Rule } from "../../core/typing/typing";
import { describeFigures } from "../figures/describe";
import { testTitle, testWords } from "../typing/plans/testInWords";
import styles from "./Certificate.module.css";
import { CertificateSheet } from "./CertificateSheet";

interface Rules {
  readonly rule: Rule;
  readonly version: number;
}

interface TestCertificateProps {
  readonly test: Test;
  /** The round's, which names its passage or its code. */
  readonly title: string;
  readonly tally: Tally;
  readonly rules: Rules;
  /** Unknown once the round's keys are lost. */
  readonly pauses: number | undefined;
  readonly day: Day;
  readonly onClose: () => void;
}

function scoringOf({ rule, version }: Rules): ReactElement {
  return rule === "strict" ? (
    <Trans>
      Scored by Keystride under the <b>strict rule</b> (version {version}): a
      wrong key is a mistake, and the text waits for the right one.
    </Trans>
  ) : (
    <Trans>
      Scored by Keystride under the <b>free rule</b> (version {version}): a
      wrong key is a mistake, and stays in the text until it is rubbed out.
    </Trans>
  );
}

export function pausesInWords(pauses: number | undefined): string {
  if (pauses === undefined)
    return t`It is not known whether the clock was stopped.`;
  return plural(pauses, {
    0: "The clock ran without a pause.",
    one: "The clock was stopped # time.",
    other: "The clock was stopped # times.",
  });
}

export function TestCertificate(props: TestCertificateProps): ReactElement {
  const { test, tally, rules, pauses, day, onClose } = props;
  const [speed, accuracy, ...others] = describeFigures(tally, rules.rule);
  const [wpm, percent, title] = [
    speed?.shown,
    accuracy?.shown,
    testTitle(test),
  ];
  const what = isOfWords(test) ? testWords(test) : props.title;
  return (
    <CertificateSheet
      title={t`Typing certificate`}
      day={day}
      onClose={onClose}
      smallPrint={
        <>
          <p>
            {others
              .map(({ label, shown }) => t`${label}: ${shown}`)
              .join(" · ")}
          </p>
          <p>
            {scoringOf(rules)}{" "}
            {t`Five right characters are one word, and accuracy counts every mistake, mended or not.`}{" "}
            {pausesInWords(pauses)}{" "}
            {test.isRepeat && t`The text had been typed before.`}{" "}
            {t`Keystride does not check who was typing.`}
          </p>
        </>
      }
    >
      <p className={styles.figures}>
        <Trans>
          <b>{wpm}</b> words a minute at <b>{percent}</b> accuracy
        </Trans>
      </p>
      <p>{t`${title} (${what})`}</p>
    </CertificateSheet>
  );
}
