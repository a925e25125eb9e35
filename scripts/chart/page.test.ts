import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHART_PAGE, withCurrentDiagram } from "./page";

test("the docs show the machine as it is (npm run chart redraws it)", () => {
  const page = readFileSync(CHART_PAGE, "utf8").replaceAll("\r\n", "\n");
  expect(page).toContain("```mermaid");
  expect(page).toBe(withCurrentDiagram(page));
});
