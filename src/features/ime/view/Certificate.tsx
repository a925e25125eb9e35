import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Award } from "lucide-react";
import { useMemo, useState, type ReactElement } from "react";
import type { Day } from "../../../core/days";
import { GAME_RULES_VERSION } from "../../../core/games/formats";
import { replay, type Progress } from "../../../core/round/replay";
import styles from "../../../play/certificate/Certificate.module.css";
import { CertificateSheet } from "../../../play/certificate/CertificateSheet";
import { pausesInWords } from "../../../play/certificate/TestCertificate";
import type { JournalProps } from "../../../play/feature";
import { describeGame } from "../../../play/figures/game";
import { Action, Actions } from "../../../ui/Action";
import type { ImeContent } from "../model/formats";
import { imeGame } from "../model/rules";
import { writing, type Writing } from "../model/writing";
import { titleOf } from "./words";

interface CertificateProps extends Omit<Progress<Writing>, "isResuming"> {
  readonly day: Day;
}

/** The button that opens a finished test's certificate. */
export function Certificate(props: CertificateProps): ReactElement | null {
  const { state, active, pauses, day } = props;
  const [isOpen, setIsOpen] = useState(false);
  const [speed, accuracy, ...others] = describeGame(
    imeGame.tallyOf(state, active),
    active,
  );
  if (!speed?.value) return null;
  const [cpm, percent] = [speed.shown, accuracy?.shown];
  const version = GAME_RULES_VERSION;
  const smallPrint = (
    <>
      <p>
        {others.map(({ label, shown }) => t`${label}: ${shown}`).join(" · ")}
      </p>
      <p>
        {t`Scored by Keystride (version ${version}). Speed counts the right characters entered through an input method, and cannot be compared with words a minute.`}{" "}
        {pausesInWords(pauses)} {t`Keystride does not check who was typing.`}
      </p>
    </>
  );
  return (
    <>
      <Action onClick={() => setIsOpen(true)}>
        <Award size={18} />
        {t`Certificate`}
      </Action>
      {isOpen && (
        <CertificateSheet
          title={t`Typing certificate`}
          day={day}
          onClose={() => setIsOpen(false)}
          smallPrint={smallPrint}
        >
          <p className={styles.figures}>
            <Trans>
              <b>{cpm}</b> characters a minute at <b>{percent}</b> accuracy
            </Trans>
          </p>
          <p>{titleOf(state.order)}</p>
        </CertificateSheet>
      )}
    </>
  );
}

/** The same for a stored round. */
export function PastCertificate({
  content,
  log,
  day,
}: JournalProps<ImeContent>): ReactElement | null {
  const played = useMemo(() => replay(writing, content, log), [content, log]);
  return day && writing.status(played.state) !== "asking" ? (
    <Actions>
      <Certificate {...played} day={day} />
    </Actions>
  ) : null;
}
