import { OPENING, rowsOf, SEPARATORS } from "../../../../core/tables/readTable";
import type { Guess } from "./guess";
import { findHeadings } from "./headingRow";
import { guessUnderHeadings } from "./underHeadings";
import { guessWithoutHeadings, splitLineOfNames } from "./withoutHeadings";

/** A comma is the last choice, since names have commas too. */
function likeliestSeparator(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const fewest = Math.max(
    lines.length / 4,
    lines.filter((line) => /,\S/.test(line)).length / 2,
  );
  const isCommon = (separator: string): boolean =>
    lines.filter((line) => line.trim().includes(separator)).length >= fewest;
  return SEPARATORS.slice(1).find(isCommon) ?? ",";
}

/** `isAlone` says that the text is the whole list, and not some lines added to a class. */
export function guessTable(list: string, isAlone: boolean): Guess {
  // A space keeps the nickname in `"Ace" Lopez` from being read as a quoted cell.
  const text = list.replace(/^(?="[^"\n]*" \p{L}[^@\n]*$)/gmu, " ");
  const start = text.trimStart().slice(0, OPENING);
  const [headed] = SEPARATORS.flatMap((separator) => {
    const rows = rowsOf(start, separator);
    const found = findHeadings(rows);
    return found
      ? { ...found, separator, width: rows[found.at]?.cells.length ?? 0 }
      : [];
  }).sort(
    (a, b) =>
      b.width - a.width ||
      b.score - a.score ||
      // A heading may have a comma of its own, as "Last, First" has.
      Number(a.separator === ",") - Number(b.separator === ","),
  );
  const separator = headed?.separator ?? likeliestSeparator(text);
  const rows = rowsOf(text, separator);
  const top = headed && findHeadings(rows);
  if (top) return guessUnderHeadings(rows, top.at, separator);

  const [only] = rows;
  const mayBeSeveral =
    only && rows.length === 1 && (isAlone || only.cells.length > 2);
  return (
    (mayBeSeveral ? splitLineOfNames(only) : undefined) ??
    guessWithoutHeadings(rows, separator, separator === "," && /, /.test(text))
  );
}
