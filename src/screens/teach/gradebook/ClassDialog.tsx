import { FileUp } from "lucide-react";
import { useState, type ReactElement } from "react";
import { readTextFile } from "../../../browser/textFile";
import { withRoster } from "../../../engine/gradebook/classes";
import type { SchoolClass } from "../../../engine/gradebook/records";
import { namedTwice, readRoster } from "../../../engine/gradebook/roster";
import { LONGEST_NAME, tidyName } from "../../../engine/history/profile";
import { Refusal } from "../../../engine/refusal";
import { Action, Actions } from "../../../ui/Action";
import { closeDialog, Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Field";
import { countOf } from "../../../ui/figures/format";
import { FilePicker } from "../../../ui/FilePicker";
import { TextField } from "../../../ui/Form";
import { Notice } from "../../../ui/Notice";
import { Aside } from "../../../ui/Page";

interface ClassDialogProps {
  readonly group: SchoolClass;
  readonly onSave: (change: (group: SchoolClass) => SchoolClass) => void;
  readonly onDelete?: () => void;
  readonly onClose: () => void;
}

const A_WORKBOOK = new Refusal(
  "This is a spreadsheet’s own file. Save it as “CSV UTF-8”, or copy its names and paste them here.",
);

export function ClassDialog({
  group,
  onSave,
  onDelete,
  onClose,
}: ClassDialogProps): ReactElement {
  const [name, setName] = useState(group.name);
  const [list, setList] = useState(() =>
    group.pupils.map((pupil) => pupil.name).join("\n"),
  );
  const [refusal, setRefusal] = useState<Refusal>();
  const names = readRoster(list);

  /** The names go into the box, where the teacher can check them. */
  async function open(file: File): Promise<void> {
    const text = /\.(xlsx?|ods|numbers)$/i.test(file.name)
      ? A_WORKBOOK
      : await readTextFile(file);
    const found = text instanceof Refusal ? text : readRoster(text);
    if (found instanceof Refusal) return setRefusal(found);
    if (found.length === 0)
      return setRefusal(new Refusal("There are no names in this file."));
    setRefusal(undefined);
    setList(found.join("\n"));
  }

  function save(): void {
    if (names instanceof Refusal) return setRefusal(names);
    if (tidyName(name) === "")
      return setRefusal(new Refusal("Give the class a name."));
    const twice = namedTwice(names);
    if (twice !== undefined)
      return setRefusal(
        new Refusal(
          `${twice} is here twice. Remove one, or add an initial that the pupil will type too.`,
        ),
      );
    closeDialog();
    onSave((stored) => ({
      ...withRoster(stored, names),
      name: tidyName(name),
    }));
  }

  return (
    <Dialog label="Class and roster" onClose={onClose}>
      <TextField
        label="Class name"

        maxLength={LONGEST_NAME}
        value={name}
        onChange={setName}
      />
      <Field label="Roster, one pupil a line">
        <textarea
          dir="auto"
          rows={8}
          maxLength={1_000_000}
          spellCheck={false}
          value={list}
          onChange={({ target }) => setList(target.value)}
        />
      </Field>
      <Aside>
        {names instanceof Refusal || names.length === 0
          ? "A roster is optional. With one, you see who has not handed in."
          : `${countOf(names.length, "pupil")}, from ${names[0]} to ${names.at(-1)}.`}
      </Aside>
      {refusal && <Notice>{refusal.message}</Notice>}
      <Actions>
        <Action onClick={save}>Save</Action>
        <FilePicker onPick={([file]) => void open(file)}>
          <FileUp size={18} />
          Read a CSV
        </FilePicker>
        <Action onClick={closeDialog}>Cancel</Action>
        {onDelete && (
          <Action kind="danger" onClick={onDelete}>
            Delete the class
          </Action>
        )}
      </Actions>
    </Dialog>
  );
}
