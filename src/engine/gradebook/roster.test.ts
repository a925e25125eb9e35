import { expect, test } from "vitest";
import { Refusal } from "../refusal";
import { lookalikesAmong, nameKey } from "./names";
import { namedTwice, readRoster } from "./roster";

const CLASS = ["ana lopez", "ben obrien"];

test.each(
  Object.entries({
    "a plain list": "Ana López\r\n\r\n  Ben O’Brien \r\n",
    "a numbered list": "1. Ana Lopez\n2) Ben O'Brien",
    "surnames first": "Lopez, Ana\nO'Brien, Ben",
    "one line": "Ana Lopez, Ben O'Brien",
    "two columns from a spreadsheet": "Ana\tLopez\nBen\tO'Brien",
    "names with numbers and mail":
      "17,Ana Lopez,ana@example.org\n18,Ben O'Brien,ben@example.org",
    "one column under a heading": 'Student Name\nLopez, Ana\n"O\'Brien, Ben"',
    "first and last names":
      "Last Name,First Name,Email Address\nLopez,Ana,a@example.org\nO'Brien,Ben,b@example.org",
    "a title, and a parent's name first":
      "Class list: 5 Oak;;\n\nParent Name;LEGAL_SURNAME;Forename\nEva Lopez;Lopez;Ana\n;;\nTom O'Brien;O'Brien;Ben",
    "a preferred name":
      "Legal Forename,Preferred Forename,Surname\nAnastasia,Ana,Lopez\nBen,,O'Brien",
    "a row of points":
      'Student,ID,Section\n    Points Possible,,\n"Lopez, Ana",1,5A\n"O\'Brien, Ben",2,5A\n"Student, Test",3,5A',
    "headings that read as one without their separator":
      "Surname;Forename\nLopez;Ana\nO'Brien;Ben",
    "a title that looks like a heading":
      "Name:,Year 5\nFirst name,Last name\nAna,Lopez\nBen,O'Brien",
    "a mailing list":
      "Ana Lopez <ana@example.org>\nBen O'Brien (ben@example.org)",
    "only a preferred name": "Last Name,Preferred Name\nLopez,Ana\nO'Brien,Ben",
    "German headings": "Name;Vorname;Klasse\nLopez;Ana;5a\nO'Brien;Ben;5a",
    "Spanish headings": "Apellidos,Nombre\nLópez,Ana\nO'Brien,Ben",
    "a whole name beside a first one":
      "Full name,First name\nAna Lopez,Ana\nBen O'Brien,Ben",
  }),
)("%s", (_, text) => {
  expect((readRoster(text) as string[]).map(nameKey)).toEqual(CLASS);
});

test("columns that could be anything are asked about, by line", () => {
  expect(
    (readRoster("\nAna,Lopez,Oak\nBen,Ng,Ash") as Refusal).message,
  ).toMatch(/^Line 2 has several columns/);
});

test("a pupil called Child is no heading, and a second whole name is not joined on", () => {
  expect(readRoster("Ana,Lopez\nTom,Child\nBen,Ng")).toHaveLength(3);
  expect(readRoster("Ana Lopez\tMrs Smith\nBen Ng\tMrs Smith")).toBeInstanceOf(
    Refusal,
  );
});

test("two pupils of one name are caught", () => {
  expect([
    namedTwice(["Ana Lopez", "Ben", "lopez, ana"]),
    namedTwice(["राम", "रीम"]),
  ]).toEqual(["lopez, ana", undefined]);
});

test.each([
  ["Anna Lopez", ["Ana Lopez"]],
  ["Lopze Ana", ["Ana Lopez"]],
  ["analopez", ["Ana Lopez"]],
  ["Ana", ["Ana Lopez", "Ana Wu"]],
  ["Ana W.", ["Ana Wu"]],
  ["Ana Maria Lopez", ["Ana Lopez"]],
  ["Ben Okafor", ["Benjamin Okafor"]],
  ["Eva Lopez", []],
  ["Pupil 2", []],
])("%s may be %j", (name, names) => {
  const people = [
    "Ana Lopez",
    "Ana Wu",
    "Benjamin Okafor",
    "Pupil 1",
    "Pupil 21",
  ].map((one) => ({ name: one }));
  expect(lookalikesAmong(people)(name).map((person) => person.name)).toEqual(
    names,
  );
});
