import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { isOnlyHere } from "../../../core/links/reach";
import { Action, Actions } from "../../../ui/Action";
import { closeDialog, Dialog } from "../../../ui/Dialog";
import { LinkField } from "../../../ui/LinkField";
import { Notice } from "../../../ui/Notice";
import { Aside } from "../../../ui/Page";
import { QrCode } from "../../../ui/QrCode";
import styles from "./Classes.module.css";

export interface LinkToShow {
  readonly title: string;
  readonly note: string;
  readonly link: string;
  /** What can be typed in its place. */
  readonly code?: string;
}

export function ReachWarning({
  link,
}: {
  readonly link: string;
}): ReactElement | false {
  return (
    isOnlyHere(link) && (
      <Notice kind="news">
        {t`Only this computer can open this. To let others in, start Keystride with --host.`}
      </Notice>
    )
  );
}

export function LinkDialog({
  title,
  note,
  link,
  code,
  onClose,
}: LinkToShow & { readonly onClose: () => void }): ReactElement {
  return (
    <Dialog label={title} onClose={onClose}>
      <h2>{title}</h2>
      <Aside>{note}</Aside>
      <div className={styles.poster}>
        <QrCode link={link} />
        {code && <code>{code}</code>}
      </div>
      <LinkField label={t`Link`} link={link} />
      <ReachWarning link={link} />
      <Actions>
        <Action onClick={closeDialog}>{t`Close`}</Action>
      </Actions>
    </Dialog>
  );
}
