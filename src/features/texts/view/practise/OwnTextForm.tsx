import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import type { ActorRefFrom } from "xstate";
import { FileText } from "lucide-react";
import {
  useId,
  useRef,
  useState,
  type ClipboardEvent,
  type DragEvent,
  type ReactElement,
} from "react";
import { isTooLong } from "../../../../core/books/book";
import { TEXT_LIMIT } from "../../../../core/typing/passage";
import { isSignedIn } from "../../../../platform/storage/profiles";
import { Action, Actions } from "../../../../ui/Action";
import type { SchemeName } from "../../../../core/typing/script";
import { Fields, Select } from "../../../../ui/Field";
import { FilePicker } from "../../../../ui/FilePicker";
import { Notice } from "../../../../ui/Notice";
import { Aside, Card } from "../../../../ui/Page";
import styles from "./Practise.module.css";
import type { ownTextMachine } from "../../machines/ownText";
import { explainBook } from "../refusals";
import { schemeOptions } from "../../../../i18n/schemes";

export function OwnTextForm({
  actor,
}: {
  readonly actor: ActorRefFrom<typeof ownTextMachine>;
}): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const boxId = useId();
  const [scheme, setScheme] = useState<SchemeName | "">("");
  const refusal = useSelector(actor, ({ context }) => context.refusal);
  const hasFailed = useSelector(actor, (now) =>
    now.matches({ writing: "failed" }),
  );
  const isOpening = useSelector(actor, (now) => now.matches("keeping"));
  const limit = TEXT_LIMIT;
  const open = (source: string | File): void =>
    actor.send({ type: "open", source, scheme: scheme || undefined });

  // Refused before it lands: the browser would take seconds to lay such a text out.
  function refuseHugePaste(event: ClipboardEvent): void {
    if (!isTooLong(event.clipboardData.getData("text"))) return;
    event.preventDefault();
    actor.send({ type: "pasteTooMuch" });
  }

  function openDroppedFile(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (file === undefined) return;
    event.preventDefault();
    open(file);
  }

  return (
    <Card>
      <h2>
        <label htmlFor={boxId}>
          <Trans>Your own text</Trans>
        </label>
      </h2>
      <Aside>
        {t`A poem, your homework or a whole book, up to ${plural(limit, { one: "# character", other: "# characters" })}. A longer EPUB is kept in volumes. Your place in a long text is kept.`}{" "}
        {isSignedIn()
          ? t`It follows your sign-in, and your teacher sees only the time that you spend on it.`
          : t`It stays on this computer.`}
      </Aside>
      <textarea
        ref={box}
        id={boxId}
        className={styles.box}
        dir="auto"
        rows={4}
        spellCheck={false}
        placeholder={t`Paste a text here`}
        onPaste={refuseHugePaste}
        onDrop={openDroppedFile}
        onInput={() => actor.send({ type: "edit" })}
      />
      {refusal && <Notice>{explainBook(refusal)}</Notice>}
      {hasFailed && (
        <Notice>
          <Trans>
            This text could not be opened. Check your connection, and try again.
          </Trans>
        </Notice>
      )}
      <Fields>
        <Select
          label={t`Keys to type`}
          value={scheme}
          options={[["", t`The text as it is written`], ...schemeOptions()]}
          onChange={setScheme}
        />
      </Fields>
      <Actions>
        <Action onClick={() => open(box.current?.value ?? "")}>
          <Trans>Type this text</Trans>
        </Action>
        <FilePicker
          accept=".txt,.epub,text/plain,application/epub+zip"
          onPick={([file]) => open(file)}
        >
          <FileText size={18} />
          <Trans>Open an EPUB or a .txt file</Trans>
        </FilePicker>
        <span role="status" className={styles.opening}>
          {isOpening && t`Opening…`}
        </span>
      </Actions>
    </Card>
  );
}
