// @vitest-environment jsdom
import { render } from "@testing-library/react";
import { beforeAll, expect, test, vi } from "vitest";
import { compileCatalog } from "../../scripts/catalogs/catalog";
import { assignmentFrom } from "../features/builder/storage/fromLink";
import { assignmentFor, planFor } from "../features/builder/view/year/plan";
import { dotted } from "../features/gradebook/view/entryInWords";
import { readCode } from "../features/rooms/model/names";
import { showLanguage } from "../i18n/language";
import { download } from "../platform/download";
import { TabTitle } from "../ui/Page";

const MARK = /[\u2066-\u2069]/;

beforeAll(async () => showLanguage("ar", await compileCatalog("ar")));

test("in Arabic, a name in the tab's title keeps its own direction", () => {
  render(<TabTitle>Year 4!</TabTitle>);
  expect(document.title).toContain("\u2068Year 4!\u2069");
});

test("a week's title is shown with direction marks, and is set without them", () => {
  const week = planFor("7-10")[1]!;
  expect(week.title).toMatch(MARK);
  expect(assignmentFor(week, "a").title).not.toMatch(MARK);
});

test.for([
  "#/test?seconds=45",
  "#/test?seconds=60&material=prose",
  "#/test?code=1&language=go",
])("an assignment made from %s has no mark in its title", async (link) => {
  const made = await assignmentFrom(link);
  expect(made).toHaveProperty("title", expect.stringMatching(/\p{sc=Arabic}/u));
  expect(made).toHaveProperty("title", expect.not.stringMatching(MARK));
});

test("a file's name has no mark", () => {
  URL.createObjectURL = () => "blob:file";
  const click = vi.spyOn(HTMLAnchorElement.prototype, "click");
  click.mockImplementation(() => {});
  download("نتائج \u2068Year 4\u2069.csv", "", "text/csv");
  expect(click.mock.contexts).toMatchObject([{ download: "نتائج Year 4.csv" }]);
});

test("a title does not run into the date after it", () => {
  expect(dotted(["Bears", false, "8 مارس"])).toBe(
    "\u2068Bears\u2069 · \u20688 مارس\u2069",
  );
});

test("a room's code is read with the marks that were copied with it", () => {
  expect(readCode("\u2068BCDF\u2069")).toBe("BCDF");
});
