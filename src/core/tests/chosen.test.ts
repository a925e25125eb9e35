import { expect, test } from "vitest";
import { chosenHref, withChosen } from "./chosen";

test("the latest choice is kept, and the latest on each material", () => {
  const chosen = [
    "#/test?words=10",
    "#/test?seconds=60&material=prose",
    "#/test?words=50&seed=1",
    "#/test?seconds=120&material=ten-key",
  ].reduce(withChosen, "");
  expect(chosen.split(" ")).toHaveLength(3);
  expect(chosenHref(chosen)).toBe("#/test?seconds=120&material=ten-key");
  expect(chosenHref(chosen, "prose")).toBe("#/test?seconds=60&material=prose");
  expect(chosenHref(chosen, "")).toBe("#/test?words=50");
  expect(chosenHref("")).toBeUndefined();
  expect(chosenHref("#/test?words=10", "prose")).toBeUndefined();
});

test("a damaged setting leads nowhere but to a test", () => {
  expect(chosenHref("https://example.org #/test? #/test")).toBeUndefined();
});

test("a passage's number is not kept", () => {
  expect(withChosen("", "#/test?passage=7&bare=on")).toBe(
    "#/test?passage=any&bare=on",
  );
});

test("nor is a link's rule, or that it is a repeat", () => {
  expect(withChosen("", "#/test?words=10&rule=strict&seed=1&repeat=on")).toBe(
    "#/test?words=10",
  );
});
