import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import type { Day } from "../../core/days";
import type { ProseTerms, ProseTest } from "../../core/tests/prose";
import type { Tally } from "../../core/typing/figures";
import { describeProse } from "../figures/prose";
import { proseTitle } from "../typing/plans/proseInWords";
import styles from "./Certificate.module.css";
import { CertificateSheet } from "./CertificateSheet";
import { pausesInWords } from "./TestCertificate";
import { languageName } from "../../i18n/typedLanguages";

interface ProseCertificateProps {
  readonly test: ProseTerms & Pick<ProseTest, "isRepeat">;
  readonly tally: Tally;
  /** Of the rules that it was scored under. */
  readonly version: number;
  /** Unknown once the round's keys are lost. */
  readonly pauses: number | undefined;
  readonly day: Day;
  readonly onClose: () => void;
}

/** With these a reader can work the speeds out again. */
const STATED = ["uncorrected", "accuracy", "active-ms", "attempts", "errors"];

export function ProseCertificate(props: ProseCertificateProps): ReactElement {
  const { test, tally, version, pauses, day, onClose } = props;
  const figures = describeProse(tally);
  const [gross, net] = figures.map(({ shown }) => shown);
  return (
    <CertificateSheet
      title={t`Typing certificate`}
      day={day}
      onClose={onClose}
      smallPrint={
        <>
          <p>
            {figures
              .filter(({ stat }) => STATED.includes(stat))
              .map(({ label, shown }) => t`${label}: ${shown}`)
              .join(" · ")}
          </p>
          <p>
            <Trans>
              <b>Method</b> (Keystride’s free rule, version {version}).
            </Trans>{" "}
            {test.form === "copy"
              ? t`Prose was copied to an empty page, with no errors marked.`
              : t`Prose was typed on screen, with errors marked as they were made.`}{" "}
            {t`Backspace was allowed, and is not counted. Gross speed is all keys pressed, five to a word, divided by the minutes. Net speed takes off one word for each wrong, extra or missing character left in. Accuracy counts every mistake, mended or not.`}{" "}
            {pausesInWords(pauses)}{" "}
            {test.isRepeat && t`The text had been typed before.`}{" "}
            {t`Keystride does not check who was typing.`}
          </p>
        </>
      }
    >
      <p className={styles.figures}>
        <Trans>
          <b>{net}</b> net and <b>{gross}</b> gross words a minute
        </Trans>
      </p>
      <p>
        {proseTitle(test)} · {languageName(test.language ?? "en")}
      </p>
    </CertificateSheet>
  );
}
