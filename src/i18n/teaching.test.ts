import { expect, test } from "vitest";
import { englishCourse } from "../core/content/english/course";
import { LADDER } from "../core/content/english/levels";
import { readCatalog } from "../../scripts/catalogs/catalog";

test("the catalog has every title and tip of the course and the levels", async () => {
  const messages = await readCatalog("en");
  const wordings = [
    ...englishCourse.lessons.flatMap(({ title, tip, unit }) => [
      title,
      tip,
      unit.title,
      unit.summary,
    ]),
    ...LADDER.map(({ name }) => name),
  ].filter((wording) => typeof wording === "string");
  expect(wordings.length).toBeGreaterThan(100);
  expect(wordings.filter((english) => !messages.has(english))).toEqual([]);
});
