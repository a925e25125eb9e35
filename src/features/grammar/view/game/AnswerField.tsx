import { t } from "@lingui/core/macro";
import { useLayoutEffect, useRef, type ReactElement } from "react";
import type { TypedBy } from "../../../../platform/keys/overrule";
import { typeByPlace } from "../../../../platform/keys/typeByPlace";
import { LONGEST_ANSWER } from "../../model/grammar";
import styles from "./Grammar.module.css";

interface AnswerFieldProps {
  readonly value: string;
  readonly isOpen: boolean;
  readonly describedBy: string;
  /** Given where keys may go by their places. */
  readonly letterOf?: TypedBy;
  readonly onChange: (value: string) => void;
}

/** It takes the focus of the round's own field for as long as it is drawn. */
export function AnswerField({
  value,
  isOpen,
  describedBy,
  letterOf,
  onChange,
}: AnswerFieldProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = ref.current;
    const holder = input?.parentElement?.closest<HTMLElement>("[tabindex]");
    if (!input || !holder) return;
    const take = (): void => input.focus({ preventScroll: true });
    holder.addEventListener("focus", take);
    // Otherwise Shift+Tab would stop there, and be sent back.
    holder.tabIndex = -1;
    if (holder === document.activeElement) take();
    return (): void => {
      holder.removeEventListener("focus", take);
      holder.tabIndex = 0;
      // A focused element that is removed would count as leaving the round.
      if (input === document.activeElement)
        holder.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(
    () =>
      ref.current && letterOf ? typeByPlace(ref.current, letterOf) : undefined,
    [letterOf],
  );

  return (
    <input
      ref={ref}
      className={styles.input}
      type="text"
      dir="ltr"
      aria-label={t`Your answer`}
      aria-describedby={describedBy}
      lang="en"
      autoCapitalize="none"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="send"
      maxLength={LONGEST_ANSWER}
      placeholder={t`Type it here`}
      value={value}
      // It is never read-only, which would put a phone's keyboard away between questions.
      onChange={({ target }) => isOpen && onChange(target.value)}
      onMouseDown={(event) => event.stopPropagation()}
    />
  );
}
