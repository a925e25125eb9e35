import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { FileText } from "lucide-react";
import type { ClipboardEvent, ReactElement } from "react";
import { explain } from "../../../../i18n/refusals";
import { Flow } from "../../../../platform/actors/Flow";
import type { StepOf } from "../../../assignments/model/steps";
import { LONGEST_TITLE, shortened } from "../../../../core/typing/title";
import { Field, Fields } from "../../../../ui/Field";
import { FilePicker } from "../../../../ui/FilePicker";
import { TextField } from "../../../../ui/Form";
import { FormChoice } from "../../../../play/FormChoice";
import { Notice } from "../../../../ui/Notice";
import { Aside } from "../../../../ui/Page";
import { stepTextMachine, type StepTextActor } from "../../machines/stepText";
import type { EditorProps } from "./stepEditors";
import { useEmitted } from "../../../../platform/actors/useEmitted";

type TextEditorProps = EditorProps<StepOf<"text">>;

/** The browser takes seconds to lay out a box with much more in it. */
const LONGEST_SHOWN = 100_000;

export function TextFields({
  actor,
  step,
  onChange,
}: TextEditorProps & { readonly actor: StepTextActor }): ReactElement {
  const { opened, refusal } = useSelector(actor, ({ context }) => context);
  useEmitted<typeof stepTextMachine>(actor, ({ text, title }) =>
    onChange({ ...step, text, title: step.title || shortened(title) }),
  );
  const write = (text: string): void => actor.send({ type: "write", text });
  const characters = step.text.length;

  function takeHugePaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text");
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    write(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  return (
    <>
      {characters > LONGEST_SHOWN ? (
        <Aside>
          {plural(characters, {
            other:
              "This text has # characters, too many to edit here. Open another file, or remove the step.",
          })}
        </Aside>
      ) : (
        <Field label={t`Text to type`}>
          <textarea
            dir="auto"
            rows={4}
            placeholder={t`Paste or write anything: a story, a poem, this week’s topic.`}
            value={step.text}
            onPaste={takeHugePaste}
            onChange={({ target }) => write(target.value)}
          />
        </Field>
      )}
      {/* Once the teacher has edited the text, a change of form would lose their work. */}
      {opened?.book.text === step.text &&
        Object.keys(opened.book.form).length > 0 && (
          <FormChoice
            form={opened.book.form}
            onChange={(change) =>
              actor.send({ type: "reform", opened, change })
            }
          />
        )}
      <Fields>
        <TextField
          label={t`Its heading, if any`}
          maxLength={LONGEST_TITLE}
          value={step.title}
          onChange={(typed) => onChange({ ...step, title: typed })}
        />
        <FilePicker
          accept=".txt,text/plain"
          onPick={([file]) => actor.send({ type: "openFile", file })}
        >
          <FileText size={18} />
          <Trans>Open a .txt file</Trans>
        </FilePicker>
      </Fields>
      {refusal && <Notice>{explain(refusal)}</Notice>}
    </>
  );
}

export function TextEditor(props: TextEditorProps): ReactElement {
  return (
    <Flow logic={stepTextMachine}>
      {(actor) => <TextFields actor={actor} {...props} />}
    </Flow>
  );
}
