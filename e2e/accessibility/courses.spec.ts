import { expect } from "@playwright/test";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";

test("a lesson's intros and results, the map, and a wrong resume code", async ({
  learner,
  page,
}) => {
  const check = async (words: string) => {
    await expect(page.getByText(words).first()).toBeVisible();
    await audit(page, words);
  };
  await page.goto("#/courses/right-hand/home-1");
  await check("Feet flat");
  await learner.press("Enter");
  await learner.typeShownText();
  await page.locator(".recharts-wrapper").waitFor();
  await check("Next up: Keys g and h");

  await learner.press("Enter");
  await expect(learner.round).toContainText("Press g");
  await learner.type("x");
  await check("That was “x”");
  await learner.press("Enter");
  await learner.type("x".repeat(20) + (await learner.shownText()));
  await page.locator(".recharts-wrapper").waitFor();
  await check("Not quite yet");
  await page.getByRole("button", { name: "Show me the keys" }).click();
  await learner.expectState("intro");

  await page.goto("#/courses/right-hand");
  await check("1 of 3 passed");
  await page.goto("#/resume");
  await page.getByLabel("Resume code").fill("BCD1");
  await learner.press("Enter");
  await check("not quite right");
});
