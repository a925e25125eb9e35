import clsx from "clsx";
import type { ReactElement } from "react";
import { formatCount } from "../../../i18n/format";
import { nextKeyOf, type Run } from "../model/run";
import styles from "./Target.module.css";

interface TargetProps {
  readonly target: string;
  readonly run: Run;
  /** Whether the next key may go to it. */
  readonly isOpen: boolean;
  readonly className?: string;
}

/** A key or a word on its plate. */
export function Target(props: TargetProps): ReactElement {
  const { target, run, isOpen, className } = props;
  if (!isOpen)
    return (
      <span className={clsx(styles.plate, className)} dir="auto">
        {target}
      </span>
    );
  const left = target.slice(run.typed.length);
  const next = nextKeyOf(run, target) ?? "";
  return (
    <span
      // A new element shakes afresh.
      key={run.errors}
      className={clsx(
        styles.plate,
        styles.open,
        run.isAmiss && styles.amiss,
        className,
      )}
      dir="auto"
      data-target={left}
    >
      <span className={styles.typed}>{run.typed}</span>
      <span className={styles.next}>{next}</span>
      {left.slice(next.length)}
    </span>
  );
}

/** What the last target scored. It rises from the middle of its box, and is gone. */
export function Points({ run }: { readonly run: Run }): ReactElement | false {
  return (
    run.done > 0 && (
      <b key={run.done} className={styles.points}>
        +{formatCount(run.lastPoints)}
      </b>
    )
  );
}
