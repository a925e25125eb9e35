import { expect, type Page } from "@playwright/test";
import { audit } from "./drivers/audit";
import { test } from "./drivers/learner";
import { command } from "./drivers/palette";

function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

test("More makes a link of any length and conditions, which other options and the palette keep", async ({
  learner,
  page,
}) => {
  await page.goto("#/test");
  await button(page, "More").click();
  await page.getByLabel("Stop on word").check();
  await page.getByLabel("Blind").check();
  await expect(page.getByLabel("Stop on word")).not.toBeChecked();
  await audit(page, "more options");
  await page.getByRole("spinbutton", { name: /speed/ }).fill("40");
  const seconds = page.getByRole("spinbutton", { name: /Seconds/ });
  await seconds.fill("3601");
  await learner.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from 1 to 3600");
  await seconds.fill("3600");
  await learner.press("Enter");
  await expect(page).toHaveURL(/#\/test\?seconds=3600&blind=on&minwpm=40$/);
  await expect(page.getByRole("timer")).toContainText("1:00:00");
  await audit(page, "a test with conditions");
  await button(page, "Passage").click();
  await learner.expectState("playing");
  await command(page, "Turn off: Blind");
  await expect(page).toHaveURL(/#\/test\?passage=any&minwpm=40$/);
});

test("stopping fails a speed floor, and the test is kept as failed, with no best or certificate", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/test?seconds=60&minwpm=40");
  await learner.type((await learner.shownText()).slice(0, 20));
  await learner.wait(20);
  const why = "Failed after 10 s: the speed was below 40 WPM.";
  await expect(
    page.getByRole("heading", { name: "Test failed" }),
  ).toBeVisible();
  await expect(learner.round).toContainText(why);
  await expect(button(page, "Certificate")).toBeHidden();

  await learner.expectTotals({ rounds: 1, attempts: 20, "active-ms": 10_000 });
  await expect(page.getByText("Personal bests")).toBeHidden();
  await page.getByRole("link", { name: /60-second test/ }).click();
  await expect(page.getByText(why)).toBeVisible();
  await expect(button(page, "Certificate")).toBeHidden();
});

test("blind shows no error in play or in a pause, and a round that is left keeps them all", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=10&blind=on");
  const text = await learner.shownText();
  await expect(page.getByTestId("keyboard")).toBeVisible();
  await learner.type("7");
  await expect(learner.nextCharacter).toHaveText(text.charAt(1));
  await expect(page.locator("[data-slip]")).toHaveCount(0);
  await expect(page.getByTestId("wrong-key")).toBeEmpty();
  await expect(learner.round).not.toContainText(/\d%/);
  await learner.press("Escape");
  await expect(page.locator('[data-stat="wpm"]')).toBeVisible();
  await expect(learner.round).not.toContainText(/\d%|Mistakes/);
  await button(page, "Restart").click();

  const next = await learner.shownText();
  await learner.type(`${next.slice(0, -1)}7`);
  await learner.expectFigures({ errors: 1 });
  await learner.expectTotals({
    rounds: 2,
    accuracy: (next.length - 1) / (next.length + 1),
  });
});

test("code keeps its language under conditions, and stops on a wrong word", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?code=1&language=python");
  await button(page, "More").click();
  await page.getByLabel("Stop on word").check();
  await page.getByRole("button", { name: "Start the test" }).click();
  await expect(page).toHaveURL(/code=1&stop=word&language=python$/);
  const text = await learner.shownText();
  await learner.type(`${text.charAt(0)} `);
  await expect(page.locator('[data-slip="wrong"]')).toHaveText(text.charAt(1));
  await command(page, "Fail on an error");
  await expect(page.getByTestId("conditions")).toContainText("Fail on");
  await learner.expectState("playing");
  await learner.type("~");
  await expect(learner.round).toContainText("key 1 was wrong");
});

test("a repeated text is the same, and sets no record", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  const takeIn = async (seconds: number) => {
    const text = await learner.shownText();
    await learner.type(text.slice(0, -1));
    await learner.wait(seconds);
    await learner.type(text.slice(-1));
    return text;
  };
  await page.goto("#/test?words=3");
  const text = await takeIn(20);
  await page.getByRole("link", { name: "Repeat this text" }).click();
  expect(await takeIn(2)).toBe(text);
  await expect(learner.round).toContainText("A repeated text sets no record");
  await command(page, "Repeat this text");
  expect(await learner.shownText()).toBe(text);

  await page.goto("#/progress");
  await expect(
    page.locator("section", { hasText: "Personal bests" }),
  ).toContainText(`${Math.round((text.length / 5) * 3)} WPM3-word test`);
});

test("prose is repeated from the palette, for no record", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/test?seconds=5&material=prose");
  const text = await learner.shownText();
  await command(page, "Repeat this text");
  await expect(page.getByText("Set text")).toBeVisible();
  expect(await learner.shownText()).toBe(text);
  await learner.type(text.slice(0, 10));
  await learner.wait(6);
  await expect(learner.round).toContainText("A repeated text sets no record");
});

test("free typing gives a speed up to the last key, and keeps nothing", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/test?material=none");
  await learner.expectState("playing");
  await learner.type("dear diary");
  await learner.press("Escape");
  await learner.wait(60);
  await learner.type("xx");
  await learner.wait(6);
  for (const key of ["Backspace", "Backspace"]) await learner.press(key);
  await learner.wait(5);
  await learner.press("Control+Enter");
  await learner.expectFigures({ wpm: 20 });
  await expect(learner.round).not.toContainText(/accuracy/i);
  await learner.press("Enter");
  await learner.expectState("playing");
  await expect(page.getByLabel("Type anything")).toHaveValue("");
  await learner.type("a");
  await page.getByRole("button", { name: "Finish" }).click();
  await learner.expectState("level-complete");
  await page.clock.resume();
  await audit(page, "free typing");

  await learner.openText("fj");
  await learner.type("fj");
  await learner.expectTotals({ rounds: 1, attempts: 2 });
});

test("free typing goes by where the keys are", async ({ learner, page }) => {
  await page.goto("#/layouts");
  await page.getByLabel("Find a layout").fill("русск");
  await button(page, "Russian").click();
  await expect(page.getByRole("heading", { name: "Russian" })).toBeVisible();
  await page.getByLabel("go by where the keys are").check();
  await page.goto("#/test?material=none");
  await learner.expectState("playing");
  await learner.type("lf");
  await expect(page.getByLabel("Type anything")).toHaveValue("да");
});
