import { expect, test } from "vitest";
import { typed } from "../../../../core/history/testing/rounds";
import { notesOn } from "./notes";

test.for([
  ["hangul", " · Korean in two-set, speed in keys · "],
  ["romaji exact", "Japanese in romaji, speed in keys · only the keys shown"],
])("a round in %s names its scheme in words", ([scheme, words]) => {
  const round = typed("2026-03-02", 100);
  expect(notesOn({ ...round, rules: { ...round.rules, scheme } })).toContain(
    words,
  );
});
