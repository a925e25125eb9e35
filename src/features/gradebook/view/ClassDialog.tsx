import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ReactElement, ReactNode } from "react";
import { LONGEST_NAME } from "../../../core/history/profile";
import { Action, Actions } from "../../../ui/Action";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import type { ClassFormActor } from "../machines/classForm";
import { withChoices } from "../model/rosterChoices";
import { RosterChanges } from "./RosterChanges";
import { RosterField } from "./RosterField";

interface ClassDialogProps {
  readonly form: ClassFormActor;
  readonly onDelete?: () => void;
  readonly onClose: () => void;
  /** News that stands above its buttons. */
  readonly children?: ReactNode;
}

export function ClassDialog({
  form,
  onDelete,
  onClose,
  children,
}: ClassDialogProps): ReactElement {
  const {
    group: { pupils },
    name,
    entries,
    guesses,
    choices,
    whyUnsaved,
  } = useSelector(form, ({ context }) => context);
  return (
    <Dialog
      label={t`Class and roster`}
      onClose={onClose}
      holdsDraft={entries !== pupils}
    >
      <TextField
        label={t`Class name`}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(typed) => form.send({ type: "rename", name: typed })}
      />
      <RosterField form={form} />
      {entries && (
        <RosterChanges
          {...{ pupils, entries, guesses }}
          matches={withChoices(guesses, entries, choices)}
          onChoose={(pupil, to) =>
            form.send({ type: "match", pupil, name: to })
          }
        />
      )}
      {whyUnsaved && (
        <Notice>
          {whyUnsaved === "name"
            ? t`Give the class a name.`
            : t`Nothing was saved. Put the list right first.`}
        </Notice>
      )}
      {children}
      <Actions>
        <Action onClick={() => form.send({ type: "save" })}>
          <Trans>Save</Trans>
        </Action>
        <Action onClick={onClose}>
          <Trans>Cancel</Trans>
        </Action>
        {onDelete && (
          <Action kind="danger" onClick={onDelete}>
            <Trans>Delete the class</Trans>
          </Action>
        )}
      </Actions>
    </Dialog>
  );
}
