import { expect, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import long from "../src/core/content/english/passages/long.json" with { type: "json" };
import { audit } from "./drivers/audit";
import { downloaded, test } from "./drivers/learner";
import { plainWords } from "./drivers/plainWords";

const button = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true });

test("a prose test gives gross and net speed, a certificate that Progress prints again, and new text after a reload", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  const lists: string[] = [];
  page.on("request", (request) => {
    if (/(letters|notices|reports|reading)-/.test(request.url()))
      lists.push(request.url());
  });
  await page.goto("#/test?seconds=30");
  await button(page, "Prose").click();
  await expect(button(page, "1 min")).toHaveAttribute("aria-pressed", "true");
  const text = await learner.shownText();
  expect(lists).toHaveLength(1);

  await learner.type(`~${text.slice(1, 48)}`);
  for (const key of text.slice(48, 50)) {
    await learner.wait(20);
    await learner.type(key);
  }
  await learner.wait(21);
  await learner.expectFigures({
    "raw-wpm": 10,
    "net-wpm": 9,
    uncorrected: 1,
    errors: 1,
  });
  await button(page, "Certificate").click();
  const sheet = page.getByRole("dialog").getByRole("article");
  await expect(sheet).toContainText("9 net and 10 gross words a minute");
  const stated = await sheet.textContent();

  await page.reload();
  expect(await learner.shownText()).not.toBe(text);
  await page.goto("#/progress");
  await expect(page.getByText("1-minute prose test, net")).toContainText(
    "9 WPM",
  );
  await expect(link(page, "9 net WPM at 98%")).toBeVisible();
  await page
    .getByRole("link", { name: /1-minute prose test/ })
    .first()
    .click();
  await button(page, "Certificate").click();
  await expect(sheet).toHaveText(stated!);
});

test("an Enter that was meant for the text leaves the result alone", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/test?seconds=5&material=prose&seed=136");
  await learner.type((await learner.shownText()).split("\n")[0]!);
  await learner.wait(5.1);
  await expect(page.getByText("Gross WPM").first()).toBeVisible();
  await learner.press("Enter");
  await learner.wait(3);
  await learner.expectState("level-complete");
  await learner.press("Enter");
  await learner.expectState("playing");
});

test("copy typing shows only what was typed, turns its page, and finds a lost place", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?seconds=300&material=prose&copy=on&seed=136");
  const copy = page.getByTestId("copy");
  await expect(learner.text).toContainText("Dear Mrs. Adeyemi");
  const first = await learner.shownText();
  await expect(copy).toBeEmpty();
  await learner.type("Daer Mr Adeyemi,,\nThank for writing about ");
  await expect(copy).toHaveText("Daer Mr Adeyemi,, Thank for writing about");
  expect(await learner.shownText()).toBe(first);
  await expect(learner.nextCharacter).toHaveCount(0);
  await expect(page.getByText("Lost your place?")).toContainText(
    "about your visit",
  );

  await learner.type(first.slice(first.indexOf("about your")));
  await expect(page.getByText("Lost your place?")).toBeHidden();
  await expect(learner.text).not.toContainText("Dear Mrs.");
  await expect(copy).not.toContainText("Daer");
  await audit(page, "copy typing");
});

test("a teacher sets copy typing, and reads gross and net speed in the gradebook", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/teach");
  await button(page, "Remove step 1").click();
  await button(page, "Prose or copy typing test").click();
  await page.getByLabel("Length").selectOption("60");
  await page.getByLabel("Copy typing, to an empty page").check();
  await learner.wait(2);
  await page.goto(await page.getByLabel("Assignment link").inputValue());

  await expect(page.getByTestId("copy")).toBeAttached();
  const text = await learner.shownText();
  await learner.type(`~${text.slice(1, 48)}`);
  await learner.typeEvery(20, text.slice(48, 50));
  await learner.wait(21);
  await learner.expectFigures({ "raw-wpm": 10, "net-wpm": 9, uncorrected: 1 });
  await page.locator("main [data-primary]").first().click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Hand in").click();
  const result = await page.getByLabel("Result link").inputValue();

  await page.goto("#/teach/gradebook");
  await page.getByLabel("Paste result links").fill(result);
  await button(page, "Add results").click();
  await expect(
    page.getByRole("link", { name: /10 gross, 9 net WPM/ }),
  ).toBeVisible();
  const csv = await readFile(await downloaded(page, "Download CSV"), "utf8");
  expect(csv).toMatch(/Gross WPM,Net WPM,Errors left in\r?\n.*,10,9,1\s*$/);
});

test("passages come in four lengths", async ({ learner, page }) => {
  await page.goto("#/test?passage=any");
  await button(page, "Short").click();
  await expect(page).toHaveURL(/passage=any&length=short$/);
  await expect(button(page, "Short")).toHaveAttribute("aria-pressed", "true");
  expect((await learner.shownText()).length).toBeLessThan(130);
  await learner.typeShownText();
  await expect(link(page, "Repeat this text")).toHaveAttribute(
    "href",
    /length=short&seed=/,
  );
  await page.goto("#/test?passage=41&length=longest");
  await expect(page.getByRole("alert")).toContainText("from 1 to 40");
});

test("the start page asks an adult once, and then leads with today's ten minutes", async ({
  learner,
  page,
}) => {
  const question = page.getByRole("heading", {
    name: "What did you come for?",
  });
  const today = page.getByRole("heading", { name: "Today’s ten minutes" });
  async function goHome() {
    await page.goto("#/");
    await expect(
      page.getByRole("heading", { name: "Welcome back" }),
    ).toBeVisible();
  }
  await learner.openText("fj");
  await learner.type("fj");
  for (const age of [/^7/, /^14/, /^Adult/]) {
    await page.goto("#/settings");
    await page.getByRole("radio", { name: age }).check();
    await goHome();
    await expect(question).toHaveCount(age.test("Adult") ? 1 : 0);
  }
  await audit(page, "the question");
  await button(page, "A job test").dblclick();
  await expect(today).toBeVisible();
  await learner.press("Enter");
  await expect(page).toHaveURL(/seconds=120&material=prose$/);

  await learner.choose("What I came for", "Get faster");
  await goHome();
  await audit(page, "today");
  await link(page, "Start").click();
  await expect(page).toHaveURL(/coach\/path$/);

  await learner.choose("What I came for", "Not said");
  await goHome();
  await button(page, "No thanks").click();
  await page.reload();
  await goHome();
  await expect(question.or(today)).toHaveCount(0);
});

test("in pseudo, the options of prose and of passages are all messages", async ({
  learner,
  page,
}) => {
  for (const options of [
    "material=prose",
    "material=prose&copy=on",
    "passage=1&length=long",
  ]) {
    await page.goto(`?lang=pseudo#/test?${options}`);
    await learner.shownText();
    expect
      .soft(await plainWords(page, new RegExp(long[0]!.title)), options)
      .toEqual([]);
  }
});
