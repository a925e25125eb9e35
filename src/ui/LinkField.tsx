import { t } from "@lingui/core/macro";
import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import { Action } from "./Action";
import { Field, Fields } from "./Field";

interface LinkFieldProps {
  readonly label: string;
  readonly link: string;
}

export function LinkField({ label, link }: LinkFieldProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is missing on a classroom's plain HTTP.
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <Fields>
      <Field label={label}>
        <input
          ref={field}
          type="text"
          dir="ltr"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
      </Field>
      <Action onClick={copy}>
        {copied === link ? <Check size={18} /> : <Copy size={18} />}
        <span aria-live="polite">{copied === link ? t`Copied` : t`Copy`}</span>
      </Action>
    </Fields>
  );
}
