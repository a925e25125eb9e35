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
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div style={{ scale: `${percent / 100} 1` }} />
    </div>
  );
}
