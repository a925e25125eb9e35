import { dsvFormat } from "d3-dsv";

export interface Row {
  /** The line of the file on which it begins, from 1. */
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: string;
  /** In lower case, with only their letters and digits: `Raw WPM` is `rawwpm`. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

export const SEPARATORS: readonly string[] = [",", ";", "\t", "|"];
/** A title and some notes may stand above the headings. */
export const OPENING = 20_000;

export function headingOf(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Every row that has something in it. */
export function rowsOf(text: string, separator: string): Row[] {
  let next = 1;
  return dsvFormat(separator).parseRows(text, (raw) => {
    const line = next;
    next += raw.join("").split("\n").length;
    const cells = raw.map((cell) => cell.trim());
    return cells.some(Boolean) ? { line, cells } : null;
  });
}

/** Finds the row of headings that `isHeader` knows, under whichever separator gives the most. */
export function readTable(
  text: string,
  isHeader: (headings: readonly string[]) => boolean,
): Table | undefined {
  const isTop = ({ cells }: Row): boolean => isHeader(cells.map(headingOf));
  const widths = SEPARATORS.map(
    (one) => rowsOf(text.slice(0, OPENING), one).find(isTop)?.cells.length ?? 0,
  );
  const separator = SEPARATORS.find(
    (_, index) => widths[index] === Math.max(1, ...widths),
  );
  if (separator === undefined) return undefined;
  const rows = rowsOf(text, separator);
  const top = rows.findIndex(isTop);
  return {
    separator,
    headings: rows[top]?.cells.map(headingOf) ?? [],
    // Two exports pasted together repeat the headings.
    rows: rows
      .slice(top + 1)
      .filter(
        ({ cells }) =>
          cells[0] !== rows[top]?.cells[0] || !isHeader(cells.map(headingOf)),
      ),
  };
}
