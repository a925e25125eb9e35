import type { ReactElement } from "react";
import styles from "./Chips.module.css";

interface ChipsProps {
  readonly label: string;
  readonly chips: readonly (readonly [name: string, note: string])[];
}

/** A few things, each with a note under it. */
export function Chips({ label, chips }: ChipsProps): ReactElement {
  return (
    <ul className={styles.chips} aria-label={label}>
      {chips.map(([name, note], index) => (
        <li key={index}>
          <b dir="auto">{name}</b> <span dir="auto">{note}</span>
        </li>
      ))}
    </ul>
  );
}
