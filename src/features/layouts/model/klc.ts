import { grouped } from "../../../core/grouped";
import { WRITING_KEYS } from "../../../core/layouts/shapes";
import { Refusal } from "../../../core/refusal";
import {
  deadKeyFor,
  keysBy,
  type FileLayout,
  type FileReason,
} from "./layoutFile";

function from(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => first + at);
}

/** In the order of `WRITING_KEYS`. */
const SCAN_CODES: readonly number[] = [
  0x29,
  ...from(0x02, 12),
  ...from(0x10, 12),
  0x2b,
  ...from(0x1e, 11),
  ...from(0x2c, 10),
  0x56,
  0x73,
];

/** Shift is 1, and AltGr is Ctrl's 2 with Alt's 4. */
const LEVELS = ["0", "1", "6", "7"];

const HEADING = /^[A-Z_]{3,}$/;

/** For each dead key's own character, the mark that it adds to each letter in its table. Nothing where it makes another letter. */
type Tables = Map<string, string[]>;

/** `-1` is nothing and `%%` a ligature. A dead key keeps its `@`. Undefined for a cell that is none of the format's. */
function inputIn(cell: string): string | undefined {
  if (cell === "-1" || cell === "%%") return "";
  const [, hex, literal, dead = ""] =
    /^(?:([\da-f]{4})|(.))(@?)$/iu.exec(cell) ?? [];
  const input = hex ? String.fromCharCode(parseInt(hex, 16)) : literal;
  return input && input + dead;
}

function marksIn([base = "", made = ""]: readonly string[]): string[] {
  const [letter = "", result = ""] = [inputIn(base), inputIn(made)];
  if (!/^\p{L}$/u.test(letter) || /\p{Lm}/u.test(letter)) return [];
  const parts = result.normalize("NFD");
  const mark = parts.slice(-1);
  const isAdded =
    /\p{M}/u.test(mark) && parts === letter.normalize("NFD") + mark;
  return [isAdded ? mark : ""];
}

/** A dead key's own character can mislead, as where ` gives the acute. So it is the accent that most of its table adds. */
function resolved(input: string, tables: Tables): string {
  const [, alone] = /^(.)@$/su.exec(input) ?? [];
  if (alone === undefined) return input;
  const marks = tables.get(alone) ?? [];
  const [usual = alone] =
    [...grouped(marks, (mark) => mark)].find(
      ([, same]) => 2 * same.length > marks.length,
    ) ?? [];
  return deadKeyFor(usual);
}

/** A source file of Microsoft Keyboard Layout Creator. */
export function readKlc(text: string): FileLayout | Refusal<FileReason> {
  const states: string[] = [];
  const byScanCode = new Map<number, string[]>();
  const tables: Tables = new Map();
  let table: string[] = [];
  let section = "";
  for (const [at, line] of text.split(/\r*\n|\r/).entries()) {
    const [first = "", ...rest] = (line.split("//")[0] ?? "")
      .trim()
      .split(/\s+/);
    if (first === "" || first.startsWith(";")) continue;
    if (first === "DEADKEY") {
      [section, table] = [first, []];
      tables.set(inputIn(rest[0] ?? "") ?? "", table);
    } else if (HEADING.test(first)) section = first;
    else if (section === "DEADKEY") table.push(...marksIn([first, ...rest]));
    else if (section === "SHIFTSTATE") states.push(first);
    // A row that opens with -1 says what Caps Lock does to the one above.
    else if (section === "LAYOUT" && first !== "-1") {
      const cells = rest.slice(2);
      const inputs = LEVELS.map((state) =>
        inputIn(cells[states.indexOf(state)] ?? "-1"),
      );
      const isWhole = /^[\da-f]{1,4}$/i.test(first) && cells.length > 0;
      if (!isWhole || !inputs.every((input) => input !== undefined))
        return new Refusal({ code: "klc-line", line: at + 1 });
      byScanCode.set(parseInt(first, 16), inputs);
    }
  }
  if (section !== "ENDKBD" || states.length === 0 || byScanCode.size === 0)
    return new Refusal({ code: "klc-cut-short" });
  return {
    keys: keysBy(
      (code) =>
        byScanCode
          .get(SCAN_CODES[WRITING_KEYS.indexOf(code)] ?? 0)
          ?.map((input) => resolved(input, tables)) ?? [],
    ),
    name: /^[ \t]*KBD[ \t][^"\r\n]*"([^"\r\n]*)"/m.exec(text)?.[1],
    locale: /^[ \t]*LOCALENAME[ \t]+"([\w-]*)"/m.exec(text)?.[1],
  };
}
