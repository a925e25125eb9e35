import { expect, test } from "vitest";
import { numberIn } from "./numbers";
import { readTable } from "./readTable";
import { writeCsv } from "./writeCsv";

test.each([
  ["81.5", 81.5],
  ["81,5", 81.5],
  ["1,712,345,678,000", 1712345678000],
  ["1.712.345.678.000", 1712345678000],
  ["1 712 345 678 000", 1712345678000],
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1,71235E+12", 1712350000000],
  ["", NaN],
  ["-3", NaN],
  ["0x10", NaN],
  ["1,2,3", NaN],
])("%j reads as %d", (cell, value) => {
  expect(numberIn(cell)).toBe(value);
});

test("a row knows its line, past a title, empty rows and a cell of two lines", () => {
  const table = readTable(
    'My list\r\n\r\nFull Name;Age\r\n"Ana\nLópez";9\r\n;\r\n Ben ;10',
    (headings) => Number(headings.includes("fullname")),
  );
  expect(table?.rows).toEqual([
    { line: 4, cells: ["Ana\nLópez", "9"] },
    { line: 7, cells: ["Ben", "10"] },
  ]);
});

test("text stays text in a spreadsheet, and numbers stay numbers", () => {
  expect(
    writeCsv(
      [["=1+1", "+1", "-x", " @a", "a;=b", 'say "é", then', 12.345, undefined]],
      "en-GB",
    ),
  ).toBe(`\ufeff'=1+1,'+1,'-x,' @a,a;'=b,"say ""é"", then",12.35,\r\n`);
});

test.each([
  ["de-u-nu-latn", "Ana, B;-1,5;a,'=b"],
  ["pt-BR", "Ana, B;-1,5;a,'=b"],
  ["de-CH", "Ana, B;-1.5;a,'=b"],
  ["ar-EG-u-nu-latn", "Ana, B;-1.5;a,'=b"],
  ["es-MX", '"Ana, B",-1.5,"a,=b"'],
  ["ja", '"Ana, B",-1.5,"a,=b"'],
])("a CSV is as the spreadsheets of %s expect", (locale, line) => {
  expect(writeCsv([["Ana, B", -1.5, "a,=b"]], locale)).toBe(
    `\ufeff${line}\r\n`,
  );
});

test("marks of direction are left out, and hide no formula", () => {
  expect(writeCsv([["\u2068=1\u2069"]], "ar")).toBe("\ufeff'=1\r\n");
});

test.each(["٤١٫٥", "۴۱,۵", "४१.५", "４１.５"])("%s is a number", (cell) => {
  expect(numberIn(cell)).toBe(41.5);
});
