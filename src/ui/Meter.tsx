import type { ReactElement } from "react";
import styles from "./Meter.module.css";

interface MeterProps {
  readonly label: string;
  readonly percent: number;
  /** A screen reader reports each change of a progress bar, so that is only for work to wait on. */
  readonly role?: "meter" | "progressbar";
}

export function Meter({
  label,
  percent,
  role = "meter",
}: MeterProps): ReactElement {
  return (
    <div
      className={styles.meter}
      role={role}
      aria-label={label}
      aria-valuenow={percent}
    >
      <div style={{ scale: `${percent / 100} 1` }} />
    </div>
  );
}
