import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./Grammar.module.css";

interface OptionsProps {
  readonly options: readonly string[];
  readonly chosen: string | undefined;
  /** Once it may be shown. */
  readonly right: string | undefined;
  readonly onChoose: (option: string) => void;
}

const MARKS: Readonly<Record<string, ReactElement>> = {
  right: <Check color="var(--right)" aria-hidden />,
  missed: <X color="var(--wrong)" aria-hidden />,
};

/** From 0. A digit key counts by its place, since AZERTY needs Shift for its digit. */
export function optionOf({ code, key }: KeyboardEvent): number {
  return Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key) - 1;
}

export function Options({
  options,
  chosen,
  right,
  onChoose,
}: OptionsProps): ReactElement {
  function markOf(option: string): string | undefined {
    if (right === undefined) return option === chosen ? "chosen" : undefined;
    return option === right ? "right" : option === chosen ? "missed" : "other";
  }
  return (
    <div className={styles.controls} lang="en" dir="ltr">
      {options.map((option, index) => (
        <button
          key={index}
          type="button"
          tabIndex={-1}
          className={styles.option}
          aria-disabled={(chosen ?? right) !== undefined}
          aria-keyshortcuts={String(index + 1)}
          data-is={markOf(option)}
          onClick={() => onChoose(option)}
        >
          {MARKS[markOf(option) ?? ""] ?? <kbd aria-hidden>{index + 1}</kbd>}
          {option}
        </button>
      ))}
    </div>
  );
}
