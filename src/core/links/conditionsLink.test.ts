import { expect, test } from "vitest";
import { explain } from "../../i18n/refusals";
import type { Refusal } from "../refusal";
import { USUAL_TEST, type Test } from "../tests/test";
import { changeConditions, readConditions } from "./conditionsLink";
import { readTestLink, testHref } from "./testLink";

function testAt(query: string) {
  return readTestLink([...new URLSearchParams(query)]) as Test;
}

test("conditions are read as people write them", () => {
  const query = "Back=no&BLIND=1&fail=Error&minwpm=1&minaccuracy=0&stop=off";
  expect(readConditions(testAt(query))).toEqual({
    hasNoWayBack: true,
    isBlind: true,
    failsOnError: true,
    leastWpm: 1,
  });
});

test.each([
  ["stop=letter", "word or off"],
  ["minwpm=301", "from 1 to 300"],
  ["minaccuracy=0.95", "whole number from 1 to 100"],
  ["stop=word&back=off", "both stop= and back="],
  ["stop=word&blind=on", "both stop= and blind="],
  ["rule=strict&blind=on", "both rule= and blind="],
])("%s is refused, with its cause", (query, cause) => {
  expect(explain(readConditions(testAt(query)) as Refusal)).toContain(cause);
});

test("a change drops what it clashes with, and keeps the rest", () => {
  const stopping = testAt("rule=strict&stop=word&minwpm=40");
  const blind = changeConditions(stopping, { isBlind: true });
  expect(testHref(blind)).toBe("#/test?seconds=30&blind=on&minwpm=40");
  const back = changeConditions(blind, {
    stopsOnWord: true,
    leastWpm: undefined,
  });
  expect(testHref(back)).toBe("#/test?seconds=30&stop=word");
  expect(changeConditions(back, { stopsOnWord: false })).toEqual(USUAL_TEST);
});
