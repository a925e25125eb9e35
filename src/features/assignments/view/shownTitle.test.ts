// @vitest-environment jsdom
import { afterEach, expect, test } from "vitest";
import { compileCatalog } from "../../../../scripts/catalogs/catalog";
import { showLanguage } from "../../../i18n/language";
import { shownTitle } from "./shownTitle";

afterEach(() => showLanguage("en", {}));

test("only the title that nobody wrote is translated", async () => {
  showLanguage("de", await compileCatalog("de"));
  const ends = ["", " (2)", " for 4b"];
  expect(ends.map((end) => shownTitle(`Typing assignment${end}`))).toEqual([
    "Tippaufgabe",
    "Tippaufgabe (2)",
    "Typing assignment for 4b",
  ]);
});
