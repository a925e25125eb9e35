import { t } from "@lingui/core/macro";
import { useState, type ReactElement } from "react";
import { tidyName } from "../../../../core/history/profile";
import { Action } from "../../../../ui/Action";
import { Fields } from "../../../../ui/Field";
import { Form, TextField } from "../../../../ui/Form";
import { LONGEST_SCHOOL_NAME } from "../../model/requests";

interface NameFormProps {
  readonly isPrimary?: boolean;
  readonly onName: (name: string) => void;
}

export function NameForm({ isPrimary, onName }: NameFormProps): ReactElement {
  const [typed, setTyped] = useState("");
  return (
    <Form onSubmit={() => onName(tidyName(typed))}>
      <Fields>
        <TextField
          label={t`Your name`}
          required
          pattern=".*\S.*"
          autoFocus={isPrimary}
          maxLength={LONGEST_SCHOOL_NAME}
          value={typed}
          onChange={setTyped}
        />
        <Action
          kind={isPrimary ? "primary" : "plain"}
          submits
        >{t`Continue`}</Action>
      </Fields>
    </Form>
  );
}
