import { expect } from "@playwright/test";
import { auditShowing } from "../drivers/audit";
import { reachText } from "../drivers/journey";
import { test } from "../drivers/learner";
import { button } from "../drivers/school";

test("the journey's map, story, opening, results, certificate and placement", async ({
  learner,
  page,
}) => {
  await page.goto("#/journey");
  await auditShowing(page, "Step 1 of 360");
  await page.goto("#/journey/meadow-1");
  await auditShowing(page, "Let’s go");
  await learner.press("Enter");
  await auditShowing(page, "Skip");
  await reachText(learner);
  await learner.type("x".repeat(30) + (await learner.shownText()));
  await page.locator(".recharts-wrapper").waitFor();
  await auditShowing(page, "Not quite yet");

  await page.goto("#/journey/meadow-check");
  await expect(learner.round).toContainText("24 of 24");
  await reachText(learner);
  await page.keyboard.type(await learner.shownText(), { delay: 10 });
  await button(page, "Read on").click();
  await auditShowing(page, "Goodbye, Home Meadow");
  await button(page, "Certificate").click();
  await auditShowing(page, "Explorer of Home Meadow");
  await page.goto("#/journey/library-2");
  await auditShowing(page, "Read a few words");
  await page.goto("#/placement");
  await auditShowing(page, "Up to three minutes");
});
