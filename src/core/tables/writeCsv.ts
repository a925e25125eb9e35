import { dsvFormat } from "d3-dsv";
import { decimalSignIn } from "./numbers";
import { withoutIsolates } from "../isolates";

export type Cell = string | number | undefined;

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet that expects another separator starts a new cell at its own, quoted or not. */
const FORMULA = {
  ",": /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g,
  ";": /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g,
} as const;
/** Windows parts their lists with semicolons, though their decimal sign is a point. */
const ALSO_SEMICOLONS = /^ar\b|^\w+-(CH|LI)\b/i;

/**
 * For Excel and Sheets as they are set up in `locale`, but always in Western digits, which alone they read as numbers.
 * Text that they would run as a formula gets an apostrophe before it.
 */
export function writeCsv(
  rows: readonly (readonly Cell[])[],
  locale: string,
): string {
  const decimal = decimalSignIn(locale);
  const separator = decimal === "," || ALSO_SEMICOLONS.test(locale) ? ";" : ",";
  const format = dsvFormat(separator);
  const written = (cell: Cell = ""): string =>
    typeof cell === "number"
      ? String(Math.round(cell * 100) / 100).replace(".", decimal)
      : withoutIsolates(cell).replace(FORMULA[separator], "$1'");
  const lines = rows.map(
    (cells) => `${format.formatRow(cells.map(written))}\r\n`,
  );
  return BYTE_ORDER_MARK + lines.join("");
}

/** Rounding never makes a round with an error read 100. */
export function percentCell(share: number | null): Cell {
  if (share === null) return undefined;
  return share < 1 ? Math.min(share * 100, 99.99) : 100;
}
