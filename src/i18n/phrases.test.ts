// @vitest-environment jsdom
import { afterEach, expect, test } from "vitest";
import { compileCatalog } from "../../scripts/catalogs/catalog";
import { showLanguage } from "./language";
import { formatTimesAsLong, keyInTitle, listOf } from "./phrases";

afterEach(() => showLanguage("en", {}));

const keys = () => listOf(["а", "и"].map(keyInTitle));

test("Russian declines a ratio, and quotes keys that are also words", async () => {
  expect(keys()).toBe("а and и");
  showLanguage("ru", await compileCatalog("ru"));
  expect(keys()).toBe("«а» и «и»");
  expect([1.44, 3, 4.96].map(formatTimesAsLong)).toEqual([
    "в 1,4 раза дольше",
    "в 3 раза дольше",
    "в 5 раз дольше",
  ]);
});
