import { Refusal } from "../refusal";
import { LENGTHS } from "../tests/lengths";
import type { Test } from "../tests/test";
import { readTestLink } from "./testLink";
import { optionsOf, readChoice, type Query } from "./values";
import { withLanguageOf } from "./languageLink";

const OTHER_TESTS = ["seconds", "words", "code", "material", "language"];

function asksForPassage(option: (name: string) => string | undefined): boolean {
  return ["passage", "length"].some(option) && !OTHER_TESTS.some(option);
}

function readWithLength(query: Query): Test | Refusal {
  const option = optionsOf(query);
  if (!asksForPassage(option)) return readTestLink(query);
  const length = readChoice("length", option("length"), LENGTHS);
  if (length instanceof Refusal) return length;
  const test = readTestLink([
    ...query,
    ["passage", option("passage") ?? "any"],
  ]);
  return test instanceof Refusal ? test : { ...test, length };
}

/** As `readTestLink`, with a language, a layout and a passage's `length` too. By itself, that asks for any passage. */
export function readPassageLink(query: Query): Test | Refusal {
  const test = readWithLength(query);
  return test instanceof Refusal ? test : withLanguageOf(query, test);
}
