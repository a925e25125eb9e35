import { expect } from "@playwright/test";
import { classResults } from "../drivers/classResults";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";
import { button, expectFocusShown, tablesIn, tabTo, take } from "./tabbing";

const BACK = "Shift+Tab";

test("work is set, shared, done and handed in by the keys alone", async ({
  learner,
  page,
}) => {
  // A window that fills the screen cannot be resized for the audit.
  await page.addInitScript(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: false }),
  );
  await page.goto("#/teach");
  await tabTo(page.getByLabel("Title"));
  await learner.type("Bears");
  await tabTo(page.getByLabel("Text to type"));
  await learner.type("big bears");
  await take(button(page, "Word list"));
  await expectFocusShown(page);
  await tabTo(page.getByLabel("Words, parted by"));
  await learner.type("bob");
  await take(button(page, "Move step 2 up"), BACK);
  await expect(page.getByRole("group", { name: "Step 1" })).toBeFocused();
  await take(button(page, "Remove step 1"));
  await expect(button(page, "Put it back")).toBeFocused();
  await learner.press("Enter");
  await tabTo(page.getByLabel("Target WPM"));
  await learner.type("15\n");
  await expect(page.getByLabel("Target WPM")).toBeFocused();
  await learner.press("Tab");
  await learner.type("90");
  await learner.press("Tab");
  await expect(page.getByRole("group", { name: "Preview" })).toContainText(
    "90% accuracy",
  );
  await expect(page.getByLabel("At a wrong key")).toBeFocused();
  await audit(page, "the share card");
  for (const name of ["QR code", "Handout"]) {
    await take(button(page, name));
    await expect(page.getByRole("dialog", { name })).toBeVisible();

    await audit(page, name);
    await take(button(page, "Close"));
    await expect(button(page, name)).toBeFocused();
  }

  const link = await page.getByLabel("Assignment link").inputValue();
  await page.goto(link);
  await learner.expectState("playing");
  await audit(page, "a task");
  await learner.typeShownText();
  await button(page, "Next step").waitFor();
  await audit(page, "a task's result");
  await take(button(page, "All steps"), BACK);
  await button(page, "Start: step 2").waitFor();
  await expectFocusShown(page);
  await audit(page, "the overview");
  await take(button(page, "Start: step 2"));
  await learner.typeShownText();
  await take(button(page, "Finish"));
  await take(button(page, "Hand in"));
  await expect(page.getByRole("alert")).toContainText("Type your name");
  await learner.type("Ana\n");
  await tabTo(page.getByLabel("Result link"));
  await audit(page, "the hand-in");

  await page.goto(await page.getByLabel("Result link").inputValue());
  await take(button(page, "Add to the gradebook"));
  await expect(page.getByRole("row", { name: "Ana" })).toBeVisible();
  await take(page.getByRole("link", { name: "Assignments" }));
  await take(button(page, "Delete Bears"));
  await take(button(page, "Delete"));
  await expect(button(page, "Delete Bears")).toHaveCount(0);
  await expectFocusShown(page);
});

test("a class is marked by the keys alone", async ({ learner, page }) => {
  await page.goto("#/teach/gradebook");
  await take(button(page, "Name and roster"));
  await tabTo(page.getByLabel("Roster, one pupil"));
  await page.keyboard.insertText("Cy Young\nBen Ng\nAna López\nDi\nPupil 10");
  await learner.type("\nPupil 9");
  await audit(page, "the roster");
  await take(button(page, "Save"));
  await tabTo(page.getByLabel("Paste result links"));
  const results = classResults();
  await page.keyboard.insertText(
    [...results, results[0]!.slice(0, -9)].join("\n"),
  );
  await take(button(page, "Add results"));
  await page.locator(".recharts-wrapper").waitFor();
  await audit(page, "the gradebook");
  await take(button(page, "It is Ben Ng"));
  await expect(page.getByText("Who is this?")).toHaveCount(0);
  await expectFocusShown(page);

  // On a phone the names stay in place, and the cells scroll under them.
  await page.setViewportSize({ width: 320, height: 568 });
  await tabTo(button(page, "Di"));
  await take(button(page, "Ana López"), BACK);
  await page.setViewportSize({ width: 1366, height: 768 });
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".recharts-wrapper")).toHaveCount(2);
  expect(await tablesIn(dialog)).toEqual({
    "Their speed over time": [expect.stringContaining("Mar"), "43"],
    "Their accuracy over time": [expect.stringContaining("Mar"), "89.6%"],
  });
  await audit(page, "a pupil");
  await take(button(page, "Remove Bears"));

  await expect(dialog.getByRole("link", { name: "Bears" })).toHaveCount(0);
  await expectFocusShown(page);
  await learner.press("Escape");
  await expect(button(page, "Ana López")).toBeFocused();

  const names = await page.locator("tbody th button").allTextContents();
  expect(names.slice(-2)).toEqual(["Pupil 9", "Pupil 10"]);
  for (const [name, pupils] of [
    ["Print a report", dialog.getByRole("rowheader")],
    ["Print resume cards", dialog.locator("li b")],
  ] as const) {
    await take(button(page, name));
    await expect(pupils).toHaveText(names);
    await audit(page, name);
    await page.setViewportSize({ width: 320, height: 568 });
    await expect
      .poll(() => dialog.evaluate((one) => one.scrollWidth - one.clientWidth))
      .toBe(0);
    await page.setViewportSize({ width: 1366, height: 768 });
    await learner.press("Escape");
  }
  expect(await tablesIn(page.locator("main"))).toEqual({
    "The class’s spread of speeds": [expect.any(String), "1"],
  });

  await page.goto(results[3]!);
  await take(button(page, "Watch the replay"));
  await page.locator(".recharts-wrapper").waitFor();
  await audit(page, "a flagged result's replay");

  await page.goBack();
  await take(button(page, "Name and roster"));
  await take(button(page, "Delete the class"));
  await take(button(page, "Cancel"));
  await expect(button(page, "Name and roster")).toBeFocused();
});
