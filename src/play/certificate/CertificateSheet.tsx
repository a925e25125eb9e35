import { t } from "@lingui/core/macro";
import { useState, type ReactElement, type ReactNode } from "react";
import type { Day } from "../../core/days";
import { locale } from "../../i18n/language";
import { Action, Actions } from "../../ui/Action";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { Logo } from "../../ui/Logo";
import styles from "./Certificate.module.css";

interface CertificateSheetProps {
  readonly title: string;
  /** Above the title, in place of the logo. */
  readonly picture?: ReactNode;
  /** What the name field begins with. */
  readonly name?: string;
  /** When it was earned. Left out, the sheet has no date. */
  readonly day?: Day;
  readonly smallPrint?: ReactNode;
  readonly onClose: () => void;
  /** What it is for, under the name. */
  readonly children: ReactNode;
}

function dateInFull(day: Day): string {
  return new Date(day).toLocaleDateString(locale(), {
    dateStyle: "long",
    timeZone: "UTC",
  });
}

/** A dialog that asks for a name, and prints a framed sheet with it. */
export function CertificateSheet(props: CertificateSheetProps): ReactElement {
  const { title, picture, day, smallPrint, onClose, children } = props;
  const [name, setName] = useState(props.name ?? "");
  return (
    <Dialog label={t`Certificate`} onClose={onClose}>
      <label className={styles.unprinted}>
        {t`Name on the certificate`}
        <input
          type="text"
          dir="auto"
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <article className={styles.certificate}>
        {picture ?? <Logo size={44} />}
        <h2>{title}</h2>
        <p className={styles.name} dir="auto">
          {name}
        </p>
        {children}
        {day && <time dateTime={day}>{dateInFull(day)}</time>}
        {smallPrint && <div className={styles.terms}>{smallPrint}</div>}
      </article>
      <div className={styles.unprinted}>
        <Actions>
          <Action onClick={() => print()}>{t`Print`}</Action>
          <Action onClick={closeDialog}>{t`Close`}</Action>
        </Actions>
      </div>
    </Dialog>
  );
}
