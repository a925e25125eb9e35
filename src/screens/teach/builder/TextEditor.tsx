import { FileText } from "lucide-react";
import { useState, type ClipboardEvent, type ReactElement } from "react";
import { readTextFile } from "../../../browser/textFile";
import { LONGEST_TITLE, type StepOf } from "../../../engine/assignments/steps";
import { Refusal } from "../../../engine/refusal";
import { isOverLimit, TOO_LONG } from "../../../engine/typing/passage";
import { shortened } from "../../../engine/typing/title";
import { Field, Fields } from "../../../ui/Field";
import { FilePicker } from "../../../ui/FilePicker";
import { Notice } from "../../../ui/Notice";
import type { EditorProps } from "./stepEditors";

export function TextEditor({
  step,
  onChange,
}: EditorProps<StepOf<"text">>): ReactElement {
  const [refusal, setRefusal] = useState<Refusal>();

  async function open(file: File): Promise<void> {
    const read = await readTextFile(file);
    const text =
      typeof read === "string" && isOverLimit(read) ? TOO_LONG : read;
    if (text instanceof Refusal) return setRefusal(text);
    setRefusal(undefined);
    onChange({
      ...step,
      text,
      title: step.title || shortened(file.name.replace(/\.txt$/i, "")),
    });
  }

  // Refused before it lands: the browser would take seconds to lay such a text out.
  function refuseHugePaste(event: ClipboardEvent): void {
    const isHuge = isOverLimit(event.clipboardData.getData("text"));
    if (isHuge) event.preventDefault();
    setRefusal(isHuge ? TOO_LONG : undefined);
  }

  return (
    <>
      <Field label="Text to type">
        <textarea
          dir="auto"
          rows={4}
          value={step.text}
          onPaste={refuseHugePaste}
          onChange={({ target }) => onChange({ ...step, text: target.value })}
        />
      </Field>
      <Fields>
        <Field label="Its heading, if any">
          <input
            type="text"
            dir="auto"
            maxLength={LONGEST_TITLE}
            value={step.title}
            onChange={({ target }) =>
              onChange({ ...step, title: target.value })
            }
          />
        </Field>
        <FilePicker
          accept=".txt,text/plain"
          onPick={([file]) => void open(file)}
        >
          <FileText size={18} />
          Open a .txt file
        </FilePicker>
      </Fields>
      {refusal && <Notice>{refusal.message}</Notice>}
    </>
  );
}
