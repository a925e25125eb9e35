import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useState, type ReactElement, type ReactNode } from "react";
import { Flow } from "../../../platform/actors/Flow";
import {
  freshSpareKey,
  type NewPinReason,
} from "../../../platform/storage/pin";
import { profileName } from "../../../platform/storage/profiles";
import { PinField } from "../../../play/pin/PinForm";
import { Action, Actions } from "../../../ui/Action";
import { Fields } from "../../../ui/Field";
import { Form } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { choosePinMachine, type ChoosePinActor } from "../machines/choosePin";
import styles from "./Profiles.module.css";

function explain(reason: NewPinReason): string {
  switch (reason.code) {
    case "pin-length": {
      const { least, most } = reason;
      return t`A PIN is ${least} to ${plural(most, { one: "# digit", other: "# digits" })}.`;
    }
    case "pins-differ":
      return t`The two are not the same. Type them again.`;
  }
}

export function NewPinForm({
  actor,
  children,
}: {
  readonly actor: ChoosePinActor;
  readonly children?: ReactNode;
}): ReactElement {
  const { spareKey, refusal } = useSelector(actor, ({ context }) => context);
  const [pin, setPin] = useState("");
  const [again, setAgain] = useState("");
  const name = profileName();
  return (
    <Form
      className={styles.form}
      onSubmit={() => actor.send({ type: "submit", pin, again })}
    >
      <h2>{t`Choose a PIN`}</h2>
      <p>
        {name ? (
          <Trans>
            <bdi>{name}</bdi> holds class records, and others use this browser.
            A PIN of 4 digits or more stops them from opening, exporting or
            deleting it.
          </Trans>
        ) : (
          t`Your profile holds class records, and others use this browser. A PIN of 4 digits or more stops them from opening, exporting or deleting it.`
        )}
      </p>
      <Fields>
        <PinField label={t`New PIN`} isFirst value={pin} onChange={setPin} />
        <PinField label={t`The PIN again`} value={again} onChange={setAgain} />
      </Fields>
      <Notice kind="news">
        <Trans>
          Write down this spare key, away from this computer:{" "}
          <code className={styles.spareKey}>{spareKey}</code>. It works in place
          of a forgotten PIN, and is not shown again.
        </Trans>
      </Notice>
      {refusal && <Notice>{explain(refusal.reason)}</Notice>}
      <Actions>
        <Action kind="primary" submits>{t`Set the PIN`}</Action>
        {children}
      </Actions>
    </Form>
  );
}

interface ChoosePinProps {
  readonly onChosen: () => void;
  /** Other ways on. */
  readonly children?: ReactNode;
}

export function ChoosePin({
  onChosen,
  children,
}: ChoosePinProps): ReactElement {
  return (
    <Flow
      logic={choosePinMachine}
      input={{ spareKey: freshSpareKey(), onChosen }}
    >
      {(actor) => <NewPinForm actor={actor}>{children}</NewPinForm>}
    </Flow>
  );
}
