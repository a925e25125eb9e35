import { t } from "@lingui/core/macro";
import { Pencil, Trash2 } from "lucide-react";
import { useState, type ReactElement, type ReactNode } from "react";
import { troubleWith } from "../../../core/records/named";
import type { Undo } from "../../../platform/storage/records";
import { offerUndo } from "../../../platform/undo";
import { NameForm } from "../../../play/tags/NameForm";
import { Action } from "../../../ui/Action";
import { Row } from "../../../ui/Rows";

interface NamedRowProps {
  readonly name: string;
  readonly note?: string;
  /** The rest of its list. */
  readonly others: readonly { readonly name: string }[];
  readonly onRename: (name: string) => void;
  readonly onDelete: () => Undo;
  readonly children: ReactNode;
}

/** A preset or a tag, to rename or delete. */
export function NamedRow(props: NamedRowProps): ReactElement {
  const { name, note, others, onRename, onDelete, children } = props;
  const [isRenaming, setIsRenaming] = useState(false);
  const stop = (): void => setIsRenaming(false);
  if (isRenaming)
    return (
      <li onKeyDown={({ key }) => key === "Escape" && stop()}>
        <NameForm
          label={t`New name`}
          action={t`Rename`}
          name={name}
          troubleWith={(typed) => troubleWith(typed, others, false)}
          onName={(typed) => {
            onRename(typed);
            stop();
          }}
        >
          <Action kind="quiet" onClick={stop}>{t`Cancel`}</Action>
        </NameForm>
      </li>
    );
  return (
    <Row name={name} note={note}>
      {children}
      <Action
        kind="quiet"
        label={t`Rename ${name}`}
        onClick={() => setIsRenaming(true)}
      >
        <Pencil size={18} />
      </Action>
      <Action
        kind="quiet"
        label={t`Delete ${name}`}
        onClick={() => offerUndo(t`“${name}” is deleted.`, onDelete())}
      >
        <Trash2 size={18} />
      </Action>
    </Row>
  );
}
