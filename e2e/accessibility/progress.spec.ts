import { expect } from "@playwright/test";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";
import { button, expectFocusShown, tablesIn, tabTo, take } from "./tabbing";

test("every chart of a history has a table, and its keys and rounds open by the keys alone", async ({
  learner,
  page,
}) => {
  const main = page.locator("main");
  await learner.stopTime();
  await learner.openText("br the br the br", "&title=Bears");
  await learner.typeEvery(0.5, "br thxe br the br");
  await learner.expectTotals({ rounds: 1 });
  await page.clock.resume();

  await tabTo(button(page, /^e \d+$/));
  await learner.press("ArrowRight");
  await expect(button(page, /^r \d+$/)).toBeFocused();
  await learner.press("Enter");
  await expect(page.locator(".recharts-wrapper")).toHaveCount(5);
  const day = expect.stringContaining("2026");
  expect(await tablesIn(main)).toEqual({
    "Words a minute over time": ["Round 1", "24"],
    "Accuracy over time": ["Round 1", "94.1%"],
    "Days of practice": [day, "8 s", ""],
    "Minutes of practice each day": [expect.stringContaining("Feb"), "0"],
    "Each key’s figures": ["e", "24", "50%", "2"],
    "Speed of the r key over time": ["Round 1", "24"],
    "Accuracy of the r key over time": ["Round 1", "100%"],
    "Each finger’s figures": ["Left little", "–", "–"],
  });
  await audit(page, "a key's history, and every table");

  await button(page, "Print a report").press("Enter");
  await expect(page.getByRole("dialog").getByText("As a table")).toHaveCount(4);
  await audit(page, "the report");
  await learner.press("Escape");
  await expect(button(page, "Print a report")).toBeFocused();

  await take(page.getByRole("link", { name: "Bears" }));
  await take(button(page, "Watch the replay"));
  await page.locator(".recharts-wrapper").waitFor();
  expect(await tablesIn(main)).toEqual({
    "Speed, goal and mistakes over the round": ["2 s", "24", "24", "0"],
  });
  await audit(page, "a round");
  await take(button(page, "Delete this round"));
  await take(button(page, "Delete"));
  await expect(page.getByText("Nothing here yet")).toBeVisible();
  await expectFocusShown(page);
});

test("the coach's path has a table", async ({ learner, page }) => {
  await learner.stopTime();
  await page.goto("#/coach/path");
  await page.getByLabel("No, I type by touch").check();
  await take(button(page, "Set my path"));
  await page.getByText("Milestones").waitFor();
  await page.goto("#/test?seconds=30&seed=7");
  await learner.typeEvery(2, (await learner.shownText()).slice(0, 15));
  await learner.wait(2);
  await learner.expectState("level-complete");
  await page.clock.resume();
  await page.goto("#/coach/path");
  await page.locator(".recharts-wrapper").waitFor();
  expect(await tablesIn(page.locator("main"))).toEqual({
    "Your best test of each day": [expect.stringContaining("Mar"), "6"],
  });
});

test("people are added, renamed and deleted by the keys alone", async ({
  learner,
  page,
}) => {
  await page.goto("#/profiles");
  await tabTo(page.getByLabel("Your name"));
  await learner.type("Ana");
  await learner.press("Tab");
  await learner.type("Ben\n");
  await take(button(page, "Rename Ben"), "Shift+Tab");
  await learner.press("Control+a");
  await learner.type("Ana\n");
  await expect(page.getByRole("alert")).toContainText("already");
  await audit(page, "renaming");
  await learner.type("is\n");
  await expect(button(page, "Rename Anais")).toBeFocused();

  await take(button(page, "Ana: switch person"), "Shift+Tab");
  await audit(page, "who is typing");
  await learner.press("Escape");
  await take(button(page, "Delete Anais"));
  await audit(page, "deleting");
  await take(button(page, "Delete for good"));
  await expect(button(page, "Delete Anais")).toHaveCount(0);
  await expectFocusShown(page);
});
