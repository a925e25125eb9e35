import { tidyName } from "../history/profile";
import { Refusal } from "../refusal";
import { readTable, rowsOf, SEPARATORS } from "../tables/readTable";
import { nameKey } from "./names";

const MOST_PUPILS = 5000;
const LONGEST_NAME = 100;

/* Headings as school systems write them, the likelier first, once case and spaces are gone. */
const WHOSE = "(?:student|pupil|child|learner)?s?";
const heading = (names: string): RegExp => new RegExp(`^${WHOSE}(?:${names})$`);
const GIVEN = [
  heading("(?:preferred|chosen|known)(?:first|fore)name"),
  heading(
    "(?:legal)?(?:first|given|fore|christian)names?(?:mi)?|first|fname|vorname|pr[eé]nom|voornaam",
  ),
  heading("preferredname|chosenname|knownas|nickname"),
];
const FAMILY = [
  heading("(?:preferred|chosen)(?:sur|last)name"),
  heading(
    "(?:legal)?(?:last|family|sur)names?|last(?:initial)?|lname|nachname|familienname|nom|nomdefamille|apellidos?|cognome|sobrenome|apelido|achternaam",
  ),
];
/** Some of these are surnames too. */
const A_PERSON = /^(?:student|pupil|learner|child|alumno|[eé]l[eè]ve)s?$/;
const OTHER_HEADING = /^(?:\w*id|e?mail\w*|class|section|group|grade|year\w*)$/;
const WHOLE = [
  heading(
    "(?:full|display)name|lastfirst(?:middle)?|lastnamefirstname|surnameforename|nombrecompleto|nameof(?:student|pupil)",
  ),
  heading("names?|nombre|nome|naam"),
  A_PERSON,
];

/** Rows that a school system or a tidy teacher adds under the headings. */
const NOT_A_PUPIL = /^(points possible|student, test|test student|total\b.*)$/i;
const MAIL_ADDRESS = /[<(]?[\w.+'-]{1,64}@[\w.-]+[>)]?/g;
const LIST_MARK = /^(\d+[.)]?|[-*•–])\s+(?=\p{L})/u;

/** Every column of a kind, since a preferred name is filled in only for some pupils. */
function columnsOf(
  headings: readonly string[],
  forms: readonly RegExp[],
): number[] {
  return forms
    .map((form) => headings.findIndex((one) => form.test(one)))
    .filter((column) => column >= 0);
}

function isName(cell: string): boolean {
  return /\p{L}/u.test(cell);
}

function headingsKnown(headings: readonly string[], place: number): number {
  const isHeadingRow =
    place === 0 ||
    headings.filter(Boolean).length === 1 ||
    headings.some((one) => OTHER_HEADING.test(one));
  const likely = headings.filter((one) => isHeadingRow || !A_PERSON.test(one));
  return [GIVEN, FAMILY, WHOLE].filter(
    (forms) => columnsOf(likely, forms).length > 0,
  ).length;
}

function underHeadings(text: string): string[] | undefined {
  const table = readTable(text, headingsKnown);
  if (table === undefined) return undefined;
  const { headings, rows, separator } = table;
  // In a file of one column, the comma of "Lopez, Ana" is often left unquoted.
  if (headings.length === 1)
    return rows.map(({ cells }) => cells.filter(Boolean).join(`${separator} `));

  const kinds = [GIVEN, FAMILY, WHOLE].map((forms) =>
    columnsOf(headings, forms),
  );
  return rows.map(({ cells }) => {
    const [given = "", family = "", whole = ""] = kinds.map((columns) =>
      columns.map((column) => cells[column]).find(Boolean),
    );
    if (given && family) return `${given} ${family}`;
    // Beside one part of a name, "Name" is either the whole or the other part.
    const isWhole = ` ${whole.replaceAll(",", " ")} `.includes(
      ` ${given || family} `,
    );
    return isWhole ? whole : `${given} ${whole} ${family}`;
  });
}

function withoutHeadings(text: string): string[] | Refusal {
  const separator =
    SEPARATORS.slice(1).find((one) => text.includes(one)) ?? ",";
  const rows = rowsOf(text, separator).map(({ line, cells }) => ({
    line,
    cells: cells.filter(
      (cell, column) => isName(cell) && (column === 0 || !/\d/.test(cell)),
    ),
  }));
  const [only] = rows;
  const isOneLineOfNames =
    only &&
    rows.length === 1 &&
    (only.cells.length > 2 || only.cells.every((cell) => cell.includes(" ")));
  if (isOneLineOfNames) return only.cells;
  // Two whole names side by side may be a pupil and their teacher.
  const isTwoNames =
    separator !== "," &&
    rows.every(
      ({ cells }) =>
        cells.length < 2 || cells.every((cell) => cell.includes(" ")),
    );
  const wide = rows.find(({ cells }) => cells.length > (isTwoNames ? 1 : 2));
  if (wide !== undefined) {
    return new Refusal(
      `Line ${wide.line} has several columns, and no heading says which are names. Add a first line with “First name” and “Last name”, or “Name”.`,
    );
  }
  return rows.map(({ cells }) => cells.join(separator === "," ? ", " : " "));
}

/** The names in a pasted list or a school's export. */
export function readRoster(text: string): string[] | Refusal {
  const bare = text.replace(MAIL_ADDRESS, "");
  const found = underHeadings(bare) ?? withoutHeadings(bare);
  if (found instanceof Refusal) return found;
  const names = found
    .map((name) => tidyName(name).replace(LIST_MARK, ""))
    .filter((name) => isName(name) && !NOT_A_PUPIL.test(name));
  if (names.length > MOST_PUPILS)
    return new Refusal("A class can have 5,000 pupils at most.");
  if (names.length === 0 && text.trim() !== "")
    return new Refusal("There are no names in this list.");
  const long = names.find(({ length }) => length > LONGEST_NAME);
  return long
    ? new Refusal(
        `“${long.slice(0, 30)}…” is too long for a name. Put one pupil on each line.`,
      )
    : names;
}

/** Results could not be told apart between two such pupils. */
export function namedTwice(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(nameKey(name)).size);
}
