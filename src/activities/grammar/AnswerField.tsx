import {
  useLayoutEffect,
  useRef,
  type ReactElement,
  type RefObject,
} from "react";
import { LONGEST_ANSWER } from "../../engine/grammar/grammar";
import styles from "./Grammar.module.css";

interface AnswerFieldProps {
  /** The round's own field, whose focus this takes for as long as it is drawn. */
  readonly field: RefObject<HTMLElement | null>;
  readonly value: string;
  readonly isOpen: boolean;
  readonly describedBy: string;
  readonly onChange: (value: string) => void;
}

export function AnswerField({
  field,
  value,
  isOpen,
  describedBy,
  onChange,
}: AnswerFieldProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = ref.current;
    // The round's field is an ancestor, so at the first drawing its ref is not set yet.
    const holder = field.current ?? input?.closest<HTMLElement>("[tabindex]");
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
  }, [field]);

  return (
    <input
      ref={ref}
      className={styles.input}
      type="text"
      aria-label="Your answer"
      aria-describedby={describedBy}
      lang="en"
      autoCapitalize="none"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      enterKeyHint="send"
      maxLength={LONGEST_ANSWER}
      placeholder="Type the missing words"
      value={value}
      // It is never read-only, which would put a phone's keyboard away between questions.
      onChange={({ target }) => isOpen && onChange(target.value)}
      onMouseDown={(event) => event.stopPropagation()}
    />
  );
}
