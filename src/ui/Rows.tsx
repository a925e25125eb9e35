import type { ReactElement, ReactNode } from "react";
import styles from "./Rows.module.css";

export function Rows({
  children,
}: {
  readonly children: ReactNode;
}): ReactElement {
  return <ul className={styles.rows}>{children}</ul>;
}

interface RowProps {
  readonly name: ReactNode;
  readonly note: ReactNode;
  /** What can be done with it. */
  readonly children?: ReactNode;
}

export function Row({ name, note, children }: RowProps): ReactElement {
  return (
    <li>
      <div className={styles.name}>
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{note}</small>
      </div>
      {children}
    </li>
  );
}
