import { expect } from "@playwright/test";
import { auditShowing } from "../drivers/audit";
import { test } from "../drivers/learner";

test("a lesson's intros and results, the map, and a wrong resume code", async ({
  learner,
  page,
}) => {
  await page.goto("#/courses/right-hand/home-1");
  await auditShowing(page, "Feet flat");
  await learner.press("Enter");
  await learner.typeShownText();
  await page.locator(".recharts-wrapper").waitFor();
  await auditShowing(page, "Next up: Keys g and h");

  await learner.press("Enter");
  await expect(learner.round).toContainText("Press g");
  await learner.type("x");
  await auditShowing(page, "That was “x”");
  await learner.press("Enter");
  await learner.type("x".repeat(20) + (await learner.shownText()));
  await page.locator(".recharts-wrapper").waitFor();
  await auditShowing(page, "Not quite yet");
  await page.getByRole("button", { name: "Show me the keys" }).click();
  await learner.expectState("intro");

  await page.goto("#/courses/right-hand");
  await auditShowing(page, "1 of 3 passed");
  await page.goto("#/resume");
  await page.getByLabel("Resume code").fill("BCD1");
  await learner.press("Enter");
  await auditShowing(page, "not quite right");
});
