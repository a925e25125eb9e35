import { useEffect, useRef, type ReactElement, type ReactNode } from "react";
import styles from "./ChartFigure.module.css";
import { FoldedTable, type TableProps } from "./FoldedTable";

/** A chart, with its table at hand. */
export function ChartFigure({
  children,
  ...table
}: TableProps & { readonly children: ReactNode }): ReactElement {
  const picture = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = picture.current;
    // Recharts remembers an element of its last chart, and that would keep the whole screen alive.
    return (): void => {
      if (element?.isConnected === false)
        for (const part of element.querySelectorAll("*")) part.remove();
    };
  }, []);
  return (
    <div>
      <div
        ref={picture}
        className={styles.picture}
        role="img"
        aria-label={table.label}
      >
        {children}
      </div>
      <FoldedTable {...table} />
    </div>
  );
}
