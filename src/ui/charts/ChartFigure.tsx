import type { ReactElement, ReactNode } from "react";
import styles from "./ChartFigure.module.css";
import { FoldedTable, type TableProps } from "./FoldedTable";

/** A chart, with its table at hand. */
export function ChartFigure({
  children,
  ...table
}: TableProps & { readonly children: ReactNode }): ReactElement {
  return (
    <div>
      <div className={styles.picture} role="img" aria-label={table.label}>
        {children}
      </div>
      <FoldedTable {...table} />
    </div>
  );
}
