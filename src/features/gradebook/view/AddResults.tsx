import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { FileUp } from "lucide-react";
import {
  useEffect,
  useRef,
  type ClipboardEvent,
  type DragEvent,
  type ReactElement,
} from "react";
import { Action, Actions } from "../../../ui/Action";
import { Field } from "../../../ui/Field";
import { FilePicker } from "../../../ui/FilePicker";
import { Meter } from "../../../ui/Meter";
import { Card } from "../../../ui/Page";
import { pileOfText, type Pile } from "../files/resultFiles";
import type { MarkingActor } from "../machines/marking";
import type { BookProps } from "./bookProps";
import styles from "./Gradebook.module.css";
import { MarkingNews } from "./MarkingNews";
import { ignoreSecondClick } from "../../../ui/doubleClick";

/** The browser takes seconds to lay out a longer paste, so that is marked as it lands. */
const LONGEST_SHOWN = 500_000;

const pasted = (text: string = ""): Pile => pileOfText(t`Your paste`, text);

export function AddResults({
  marking,
  ...shown
}: BookProps & { readonly marking: MarkingActor }): ReactElement {
  const now = useSelector(marking, (snapshot) => snapshot);
  const { share, marked } = now.context;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const listening = marking.on("boxTaken", () => {
      if (box.current) box.current.value = "";
    });
    return (): void => listening.unsubscribe();
  }, [marking]);

  function addHugePaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text");
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    marking.send({ type: "drop", sources: [pasted(text)] });
  }

  function addDropped(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    marking.send({ type: "drop", sources: [...event.dataTransfer.files] });
  }

  return (
    <div
      onDragOver={(event) =>
        event.dataTransfer.types.includes("Files") && event.preventDefault()
      }
      onDrop={addDropped}
    >
      <Card>
        <div className={styles.intake} onClickCapture={ignoreSecondClick}>
          <Field label={t`Paste result links`}>
            <textarea
              ref={box}
              rows={2}
              dir="auto"
              spellCheck={false}
              placeholder={t`A whole email thread will do. Or drop your form’s spreadsheet, or pupils’ files, here.`}
              onPaste={addHugePaste}
            />
          </Field>
          <Actions>
            <Action
              onClick={() =>
                marking.send({
                  type: "submitBox",
                  pile: pasted(box.current?.value),
                })
              }
            >
              <Trans>Add results</Trans>
            </Action>
            <FilePicker
              multiple
              onPick={(sources) => marking.send({ type: "drop", sources })}
            >
              <FileUp size={18} />
              <Trans>Choose files</Trans>
            </FilePicker>
          </Actions>
        </div>
        {now.matches("marking") ? (
          <Meter
            role="progressbar"
            label={t`Marking`}
            percent={Math.floor(share * 100)}
          />
        ) : (
          marked && (
            <MarkingNews
              {...shown}
              marked={marked}
              onBringBack={() => marking.send({ type: "bringBack" })}
            />
          )
        )}
      </Card>
    </div>
  );
}
