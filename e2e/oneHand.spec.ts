import { expect, type Page } from "@playwright/test";
import { test } from "./drivers/learner";

async function expectHands(page: Page, sides: string[]) {
  const hands = page.locator("[data-hand]");
  await expect(hands).toHaveCount(sides.length);
  for (const [index, side] of sides.entries())
    await expect(hands.nth(index)).toHaveAttribute("data-hand", side);
}

test("a learner with one hand takes a lesson, keeps the fingering, and carries on elsewhere", async ({
  learner,
  page,
  browser,
}) => {
  await page.goto("#/courses");
  await page.getByRole("link", { name: "Left hand" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "The left-hand course",
  );
  await page.getByRole("link", { name: "Start" }).click();
  await expect(learner.round).toContainText(
    "Press f with your left little finger",
  );
  await expect(learner.round).toContainText("Keyboard a little to your left");
  await expectHands(page, ["left"]);
  await learner.type("f");
  await expect(learner.round).toContainText(
    "Press j with your left index finger",
  );
  await learner.type("j ");
  await learner.typeShownText();
  await expect(learner.round).toContainText("Lesson 1 passed");
  await page.getByRole("checkbox", { name: "my left hand" }).check();
  await expect(learner.round).toContainText("Lesson 1 passed");

  await learner.openText("p");
  await page.reload();
  await expectHands(page, ["left"]);
  await expect(page.locator("[data-hand]")).toHaveAttribute(
    "data-finger",
    "index",
  );

  await page.goto("#/courses");
  await expect(page.getByText("1 of 40 lessons passed")).toBeVisible();
  const code = await page.getByTestId("resume-code").innerText();
  const elsewhere = await browser.newPage();
  await elsewhere.goto("#/resume");
  await elsewhere.getByLabel("Resume code").fill(code);
  await elsewhere.keyboard.press("Enter");
  await expect(elsewhere.getByText("1 of 40 lessons passed")).toBeVisible();
  await elsewhere.goto("#/test?seconds=30");
  await expectHands(elsewhere, ["left"]);
  await elsewhere.close();
});

test("a look at a one-hand course is led back to, and leaves other texts with two hands", async ({
  learner,
  page,
}) => {
  await page.goto("#/courses/right-hand/shift-1");
  await expect(learner.round).toContainText(
    "Press Q with your right index finger, after tapping the left Shift",
  );
  await learner.type("q");
  await expect(learner.round).toContainText("Right key! Turn on Sticky Keys");
  await learner.press("Enter");
  await learner.typeShownText();
  await learner.expectState("level-complete");

  await page.goto("#/");
  await expect(page.getByRole("link", { name: "Carry on" })).toHaveAttribute(
    "href",
    "#/courses/right-hand/shift-2",
  );
  await learner.openText("p");
  await expectHands(page, ["left", "right"]);
});
