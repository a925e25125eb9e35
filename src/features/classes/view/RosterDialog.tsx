import type { ReactElement, ReactNode } from "react";
import { Flow } from "../../../platform/actors/Flow";
import { useEmitted } from "../../../platform/actors/useEmitted";
import {
  classFormMachine,
  type ClassFormActor,
} from "../../gradebook/machines/classForm";
import type { SchoolClass } from "../../gradebook/model/schoolClass";
import { ClassDialog } from "../../gradebook/view/ClassDialog";
import type { Clerk } from "./Desk";

export interface RosterForm {
  readonly kind: "roster";
  /** As the server had it when the form was opened. */
  readonly before: SchoolClass;
  /** What was last sent. If that fails, the form opens again with it. */
  readonly draft?: SchoolClass;
  readonly tries?: number;
}

interface RosterDialogProps {
  readonly form: RosterForm;
  readonly clerk: Pick<
    Clerk<RosterForm>,
    "open" | "close" | "isBusy" | "notice"
  >;
  readonly onSave: (group: SchoolClass) => void;
}

function Editing({
  actor,
  form,
  clerk,
  onSave,
}: RosterDialogProps & { readonly actor: ClassFormActor }): ReactElement {
  useEmitted<typeof classFormMachine>(actor, ({ group }) => {
    clerk.open({ ...form, draft: group, tries: (form.tries ?? 0) + 1 });
    onSave(group);
  });
  return (
    <ClassDialog form={actor} onClose={clerk.close}>
      {clerk.notice}
    </ClassDialog>
  );
}

export function RosterDialog(props: RosterDialogProps): ReactNode {
  const { form, clerk } = props;
  return (
    !clerk.isBusy && (
      <Flow
        key={form.tries}
        logic={classFormMachine}
        input={form.draft ?? form.before}
      >
        {(actor) => <Editing actor={actor} {...props} />}
      </Flow>
    )
  );
}
