import { expect } from "@playwright/test";
import { test } from "./drivers/learner";

test("a link's layout is drawn, with a dead key as two presses, and keeps its own history", async ({
  learner,
  page,
}) => {
  const fetched: string[] = [];
  page.on(
    "request",
    (request) =>
      request.url().includes("/layouts/") &&
      fetched.push(request.url().split("/").at(-1)!),
  );
  const cues = () =>
    page
      .getByTestId("next-keys")
      .locator("[data-code]")
      .evaluateAll((caps) =>
        caps.map(({ dataset }) => `${dataset.turn ?? ""}${dataset.code}`),
      );

  await learner.openText("aî€", "&layout=fr");
  await expect.poll(cues).toEqual(["KeyQ"]);
  await learner.type("a");
  await expect.poll(cues).toEqual(["2KeyI", "1BracketLeft"]);
  await learner.type("î");
  await expect.poll(cues).toEqual(["KeyE"]);
  await expect(page.getByTestId("alt-gr")).toHaveText("AltGr");

  // This computer has the euro sign somewhere else.
  await learner.type("eee");
  await expect(learner.round).toContainText("No key for €");
  await learner.press("ArrowRight");
  await learner.expectState("level-complete");
  expect(fetched).toEqual(["fr.json"]);

  await learner.openText("ab");
  await learner.type("ab");
  await learner.expectTotals({ rounds: 2 });
  await page.getByLabel("Layout").selectOption("French");
  await learner.expectFigures(
    { rounds: 1, attempts: 5 },
    page.getByTestId("totals"),
  );
  await expect(page.getByText("1 round on French")).toBeVisible();
});

test("a layout that does not exist is named", async ({ page }) => {
  await page.goto("#/type?text=a&layout=klingon");
  await expect(page.getByRole("alert")).toContainText("layout=klingon");
});
