import type { ReactElement } from "react";
import styles from "./Meter.module.css";

interface MeterProps {
  readonly label: string;
  readonly percent: number;
}

export function Meter({ label, percent }: MeterProps): ReactElement {
  return (
    <div
      className={styles.meter}
      // A screen reader would beep at each change of a progress bar.
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div style={{ scale: `${percent / 100} 1` }} />
    </div>
  );
}
