import { Plus, Users } from "lucide-react";
import { useState, type ReactElement } from "react";
import {
  changeClass,
  newClass,
  removeClass,
} from "../../../browser/storage/teaching";
import type { SchoolClass } from "../../../engine/gradebook/records";
import { Action } from "../../../ui/Action";
import { Confirm } from "../../../ui/Confirm";
import { Fields, Select } from "../../../ui/Field";
import { chooseClass, type Book } from "../../../browser/storage/book";
import { ClassDialog } from "./ClassDialog";

interface ClassBarProps {
  readonly book: Book;
  readonly onChanged: () => void;
}

export function ClassBar({
  book: { group, classes, results },
  onChanged,
}: ClassBarProps): ReactElement {
  const [open, setOpen] = useState<SchoolClass | "deleting">();
  const close = (): void => setOpen(undefined);
  function choose(id: string): void {
    chooseClass(id);
    onChanged();
  }
  return (
    <Fields>
      <Select
        label="Class"
        value={group.id}
        options={classes.map(({ id, name }) => [id, name])}
        onChange={choose}
      />
      <Action onClick={() => setOpen(group)}>
        <Users size={18} />
        Name and roster
      </Action>
      <Action onClick={() => setOpen(newClass(""))}>
        <Plus size={18} />
        New class
      </Action>
      {typeof open === "object" && (
        <ClassDialog
          group={open}
          onSave={(change) =>
            void changeClass(open, change).then(() => choose(open.id))
          }
          onDelete={
            open === group ? (): void => setOpen("deleting") : undefined
          }
          onClose={close}
        />
      )}
      {open === "deleting" && (
        <Confirm
          question={`Delete ${group.name}?`}
          yes="Delete"
          onYes={() => void removeClass(group, results).then(onChanged)}
          onClose={close}
        >
          <p>
            Its roster and all its results will go. Only a backup, or the
            pupils’ links, can bring them back.
          </p>
        </Confirm>
      )}
    </Fields>
  );
}
