import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { audit } from "./drivers/audit";
import { downloaded, test } from "./drivers/learner";
import { linesOf, onPad, pressAs } from "./drivers/numberPad";

const TEST = "#/test?seconds=10&material=ten-key&seed=a";
const button = (page: Page, name: string) => page.getByRole("button", { name });

test("a test is scored by the hour, certified, and kept apart from words a minute", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto(TEST);
  const [first = "", second = ""] = await linesOf(learner);
  await page.reload();
  expect((await linesOf(learner))[0]).toBe(first);
  await expect(page.locator("[data-lit]")).toHaveText(first.charAt(0));

  await onPad(page, `${first}\n${second}1\n`);
  await learner.wait(10);
  await learner.press("Enter");
  await learner.expectState("level-complete");
  const figures = {
    kph: (first.length + second.length + 3) * 360,
    "net-kph": (first.length + 1) * 360,
    errors: 1,
  };
  await learner.expectFigures(figures);
  await button(page, "Certificate").click();
  await expect(page.getByRole("dialog")).toContainText(
    "Entries exactly right: 1 of 2. Every digit was typed on a number pad.",
  );
  await learner.press("Escape");

  await page.clock.resume();
  await learner.expectTotals({ rounds: 1, attempts: 0, "active-ms": 10_000 });
  await page.goto("#/progress");
  await page.getByRole("link", { name: /ten-key test/ }).click();
  await learner.expectFigures(figures, page.getByRole("main"));
  await expect(button(page, "Certificate")).toBeVisible();
});

test("tests of one length have a best, and a trend", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto(TEST);
  const lines = (await linesOf(learner)).map((line) => `${line}\n`);
  const kph = (count: number) =>
    (lines.slice(0, count).join("").length * 360).toLocaleString("en");
  for (const [count, isPaused, remark] of [
    [1, false, "It is your first best at this length."],
    [2, false, `A new best at this length, up from ${kph(1)}.`],
    [3, true, "A test that was paused sets no best."],
    [1, false, `Your best at this length is ${kph(2)}.`],
  ] as const) {
    await learner.expectState("playing");
    await onPad(page, lines.slice(0, count).join(""));
    if (isPaused) {
      await learner.press("Escape");
      await button(page, "Carry on").click();
      await onPad(page, "1");
    }
    await learner.wait(12);
    await expect(learner.round).toContainText(remark);
    await button(page, "Try again").click();
  }
  await page.clock.resume();
  for (const route of ["#/progress", "#/ten-key"]) {
    await page.goto(route);
    await expect(page.getByRole("main")).toContainText(
      `${kph(2)}Best 10-second test`,
    );
    await expect(page.locator(".recharts-line-dot")).toHaveCount(4);
    await expect(page.getByText("Finish a round")).toHaveCount(0);
  }
  await audit(page, "Ten-key's bests");
  await page.getByRole("link", { name: "Best 10-second test" }).click();
  await expect(button(page, "Certificate")).toBeVisible();
});

test("Num Lock, the top row and a decimal comma are noticed", async ({
  learner,
  page,
}) => {
  await page.goto("#/ten-key/amounts?seed=a");
  const [first = ""] = await linesOf(learner);
  await pressAs(page, "Clear", "Numpad5");
  await expect(learner.round.getByRole("alert")).toContainText(
    "Num Lock is off",
  );
  await expect(learner.round).toHaveAttribute("data-clock", "waiting");

  await onPad(page, first.slice(0, -3));
  await expect(learner.round.getByRole("alert")).toHaveCount(0);
  await pressAs(page, ",", "NumpadDecimal");
  await expect(learner.text).toContainText(first.replace(".", ","));
  await expect(learner.text).not.toContainText(".");

  await learner.type(first.slice(-2));
  await expect(learner.round.getByRole("status")).toContainText(
    "not from a number pad",
  );
  await audit(page, "A ten-key lesson");
  await learner.press("Escape");
  await learner.expectFigures({
    attempts: first.length,
    errors: 0,
    "off-pad": 2,
  });
});

test("a lesson finds its keys, earns stars, and has a fresh text each go", async ({
  learner,
  page,
}) => {
  await page.goto("#/practise");
  await page.getByRole("link", { name: "Open ten-key" }).click();
  await expect(
    page.getByRole("link", { name: "Start lesson 1" }),
  ).toBeVisible();
  await audit(page, "Ten-key");
  await learner.press("Enter");
  await learner.expectState("intro");
  await onPad(page, "456\n");
  const text = await learner.shownText();
  await onPad(page, text, 12);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await button(page, "Try again").click();
  expect(await learner.shownText()).not.toBe(text);
  await page.goto("#/ten-key");
  await expect(
    page.getByRole("link", { name: "Start lesson 2" }),
  ).toBeVisible();
});

test("Tab goes through a form, and out of it after Escape", async ({
  learner,
  page,
}) => {
  await page.goto("#/ten-key/form?cards=1");
  const fields = (await learner.shownText()).trim().split("\t");
  for (const field of fields.slice(0, -1)) {
    await learner.type(field);
    await learner.press("Tab");
  }
  await audit(page, "A form");
  await learner.press("Escape");
  await learner.press("Tab");
  await expect(button(page, "Restart")).toBeFocused();
  await button(page, "Carry on").click();
  await learner.type(`${fields.at(-1)}\n`);
  await learner.expectState("level-complete");
  await learner.expectFigures({
    errors: 0,
    attempts: fields.join(" ").length + 1,
  });
});

test("a step is set, carried on after a reload, and marked in keystrokes an hour", async ({
  learner,
  page,
}) => {
  await page.goto("#/teach");
  await button(page, "Ten-key or forms").click();
  await page
    .getByRole("spinbutton", { name: "Target net keystrokes" })
    .fill("9000");
  await page.getByRole("spinbutton", { name: "Target accuracy" }).fill("90");
  const link = await page.getByLabel("Assignment link").inputValue();
  await learner.stopTime();
  await page.goto(link);
  const [first = "", second = ""] = await linesOf(learner);
  await onPad(page, `${first}\n`);
  await learner.wait(20);
  await page.reload();
  await button(page, "Carry on").click();
  await onPad(page, second);
  await learner.wait(20);
  await onPad(page, "\n");
  await learner.wait(20);
  await learner.expectState("level-complete");
  await expect(learner.round).toContainText(
    "The target of 9,000 net keystrokes an hour is not met yet.",
  );
  await page.clock.resume();
  await button(page, "Finish").click();
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Hand in").click();
  const result = await page.getByLabel("Result link").inputValue();

  await page.goto("#/teach/gradebook");
  await page.getByLabel("Paste result links").fill(result);
  await button(page, "Add results").click();
  const kph = (first.length + second.length + 2) * 60;
  await expect(page.getByRole("main")).toContainText(
    `${kph.toLocaleString("en")} KPH · 100%`,
  );
  const csv = readFileSync(await downloaded(page, "Download CSV"), "utf8");
  expect(csv).toContain("Targets not met");
  expect(csv).toContain("Net keystrokes an hour");
  expect(csv).toContain(`,${kph},${kph},0`);
});

test("a link that cannot be read says why", async ({ page }) => {
  for (const [link, cause] of [
    ["#/test?material=ten-key&seconds=9999", "seconds"],
    ["#/ten-key/form?cards=0", "cards"],
    ["#/ten-key/nowhere", "no such lesson"],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
