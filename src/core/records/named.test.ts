import { expect, test } from "vitest";
import { LONGEST_NAME, MOST_NAMED, tidyName, troubleWith } from "./named";

test("a pasted name is tidied", () => {
  expect(tidyName(" cafe\u0301\n\u00a0day\u200b")).toBe("café day");
});

test("a name must be there, short and its own, and only a new one needs room", () => {
  const full = Array.from({ length: MOST_NAMED }, (_, at) => ({
    name: `Tag ${at}`,
  }));
  expect(troubleWith("", [], true)).toBe("empty");
  expect(troubleWith("𝒶".repeat(LONGEST_NAME), [], true)).toBeUndefined();
  expect(troubleWith("a".repeat(LONGEST_NAME + 1), [], true)).toBe("too-long");
  expect(troubleWith("tag 1", full, false)).toBe("taken");
  expect(troubleWith("new", full, true)).toBe("too-many");
  expect(troubleWith("new", full.slice(1), true)).toBeUndefined();
  expect(troubleWith("new", full, false)).toBeUndefined();
});
