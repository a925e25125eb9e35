import type { ReactElement, ReactNode } from "react";
import styles from "./ChartFigure.module.css";

interface ChartFigureProps {
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly children: ReactNode;
}

/** A chart, with its table at hand. */
export function ChartFigure({
  label,
  columns,
  rows,
  children,
}: ChartFigureProps): ReactElement {
  return (
    <div className={styles.figure}>
      <div className={styles.picture} role="img" aria-label={label}>
        {children}
      </div>
      <details>
        <summary>As a table</summary>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
