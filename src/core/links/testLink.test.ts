import { explain } from "../../i18n/refusals";
import { expect, test } from "vitest";
import { Refusal } from "../refusal";
import { USUAL_TEST, type Test } from "../tests/test";
import { readTestLink, testHref } from "./testLink";

function read(query: string) {
  return readTestLink([...new URLSearchParams(query)]);
}

test("a bare link is a 30-second test under the free rule", () => {
  expect(read("")).toMatchObject({ mode: "seconds", amount: 30, rule: "free" });
});

test.each<Partial<Test>>([
  { amount: 600, list: 5000, extras: ["capitals", "numbers"], seed: "a&b=c +" },
  { mode: "words", amount: 10, rule: "strict", isBare: true },
  { mode: "passage", amount: 0 },
  { mode: "code", amount: 7 },
  { amount: 3600, seed: "a", isRepeat: true, conditions: [["blind", "on"]] },
])("%j comes back from its link", (change) => {
  const chosen = { ...USUAL_TEST, ...change };
  expect(read(testHref(chosen).replace("#/test?", ""))).toEqual(chosen);
});

test("a fresh text is no repeat, whatever its link says", () => {
  expect(read("words=10&repeat=on")).toMatchObject({ isRepeat: false });
});

test("switches are read as people write them", () => {
  expect(read("Words=50&capitals=YES&punctuation=1&numbers=off")).toMatchObject(
    { amount: 50, extras: ["capitals", "punctuation"] },
  );
});

test.each([
  ["seconds=3601", "from 1 to 3600"],
  ["seconds=1.5", "whole number"],
  ["words=5001", "from 1 to 5000"],
  ["words=0", "from 1 to 5000"],
  ["seconds=30&words=50", "both seconds= and words="],
  ["list=300", "200, 1000 or 5000"],
  ["capitals=maybe", "on or off"],
  ["passage=first", "a number from 1"],
])("%s is refused, with its cause", (query, cause) => {
  expect(explain(read(query) as Refusal)).toContain(cause);
});
