import { plural, t } from "@lingui/core/macro";
import { useState, type ReactElement, type ReactNode } from "react";
import {
  LONGEST_NAME,
  MOST_NAMED,
  tidyName,
  type NameTrouble,
} from "../../core/records/named";
import { Action } from "../../ui/Action";
import { Form, TextField } from "../../ui/Form";
import styles from "./Tags.module.css";

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  /** The name that it has now. With one, the field takes the focus. */
  readonly name?: string;
  readonly troubleWith: (name: string) => NameTrouble | undefined;
  readonly onName: (name: string) => void;
  readonly children?: ReactNode;
}

function troubleInWords(trouble: NameTrouble): string {
  switch (trouble) {
    case "empty":
      return t`Type a name first.`;
    case "too-long":
      return plural(LONGEST_NAME, {
        one: "A name can have # character at most.",
        other: "A name can have # characters at most.",
      });
    case "taken":
      return t`You have one with that name already.`;
    case "too-many":
      return t`You can keep ${{ most: MOST_NAMED }} at most. Delete one to make room.`;
  }
}

/** Names a tag or a preset. A name that is refused stays in the field. */
export function NameForm(props: NameFormProps): ReactElement {
  const { label, action, name, troubleWith, onName, children } = props;
  const [draft, setDraft] = useState(name ?? "");
  const [trouble, setTrouble] = useState<NameTrouble>();
  function submit(): void {
    const found = troubleWith(tidyName(draft));
    setTrouble(found);
    if (found) return;
    setDraft("");
    onName(tidyName(draft));
  }
  return (
    <Form className={styles.form} onSubmit={submit}>
      <TextField
        label={label}
        value={draft}
        autoFocus={name !== undefined}
        autoComplete="off"
        aria-invalid={trouble !== undefined}
        onChange={(typed) => {
          setDraft(typed);
          setTrouble(undefined);
        }}
      />
      {/* The second click of a pair would send the emptied field. */}
      <span onClick={(event) => event.detail > 1 && event.preventDefault()}>
        <Action submits>{action}</Action>
      </span>
      {children}
      {trouble && <p role="alert">{troubleInWords(trouble)}</p>}
    </Form>
  );
}
