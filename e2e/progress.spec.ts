import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { downloaded, Learner, test } from "./drivers/learner";

const RESULTS = "src/features/backup/model/testing/results.csv";

test.describe(() => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("progress follows local days over a clock change, and a round can be replayed and deleted", async ({
    learner,
    page,
  }) => {
    await page.clock.install();
    const text = "br the br the br the br the br the br the";
    // New Zealand's clocks go back on 5 April 2026.
    for (const [time, seconds] of [
      ["04T23:30+13:00", 0.5],
      ["05T00:30+13:00", 0.4],
      ["06T23:30+12:00", 0.25],
    ] as const) {
      await page.clock.setSystemTime(new Date(`2026-04-${time}`));
      await learner.openText(text, `&title=Day+${time.slice(0, 2)}`);
      for (const key of text)
        await learner.typeEvery(key === "r" ? 3 * seconds : seconds, key);
      await learner.expectState("level-complete");
    }
    await learner.expectTotals({ rounds: 3, attempts: 123 });
    await expect(page.getByText("3 days in a row")).toBeVisible();
    await expect(
      page.getByText(
        /^\d+ WPM faster than 2 days ago, at the same accuracy\.$/,
      ),
    ).toBeVisible();
    await expect(page.locator(".recharts-wrapper")).toHaveCount(3);

    await page.getByRole("button", { name: /^r \d+$/ }).click();
    await expect(
      page.getByRole("img", { name: "Speed of the r key over time" }),
    ).toBeVisible();
    await page.getByRole("button", { name: "Print a report" }).click();
    await expect(page.getByRole("dialog")).toContainText(
      "Pairs to work on: “br”",
    );
    expect(
      (await page.pdf({ format: "Letter" }))
        .toString("latin1")
        .match(/\/Type \/Page\b/g),
    ).toHaveLength(1);
    await learner.press("Escape");

    await page.getByLabel("Period").selectOption("Today");
    await learner.expectFigures({ rounds: 1 }, page.getByTestId("totals"));
    await page.getByRole("link", { name: "Day 06" }).click();
    await page.getByRole("button", { name: "Watch the replay" }).click();
    await expect(page.getByRole("group", { name: "Replay" })).toContainText(
      "br the",
    );
    await page.getByRole("button", { name: "Delete this round" }).click();
    await page.getByRole("button", { name: "Delete", exact: true }).click();
    await expect(page.getByText("No round matches")).toBeVisible();
    await learner.expectTotals({ rounds: 2, attempts: 82 });

    await page.getByRole("button", { name: "Practise br" }).click();
    expect(await learner.shownText()).toMatch(/^brbr \w*br/);
  });
});

test("a backup and another tutor's file merge on a second computer, and leave as a CSV @quick", async ({
  learner,
  page,
  browser,
}) => {
  await learner.choose("Theme", "Dark");
  await learner.openText("ab", "&title=%3D1%2B1");
  await learner.type("axb");
  await learner.expectTotals({ rounds: 1 });
  const backup = await downloaded(page, "Download backup");

  const other = new Learner(await browser.newPage());
  await other.expectTotals({ rounds: 0 });
  for (const [file, news] of [
    [backup, "Added 1 round"],
    [RESULTS, "Added 3 rounds from Monkeytype."],
    [backup, "Nothing was added. 1 round was already here."],
  ] as const) {
    await other.page.getByLabel("Import").setInputFiles(file);
    await expect(other.page.getByRole("status")).toContainText(news);
  }
  await other.page.getByLabel("Import").setInputFiles("README.md");
  await expect(other.page.getByRole("alert")).toContainText(
    "wrong kind of file",
  );
  await other.expectTotals({ rounds: 4, attempts: 3 });
  await expect(other.page.locator("html")).toHaveAttribute(
    "data-theme",
    "dark",
  );
  await expect(
    other.page.getByRole("row", { name: /From Monkeytype/ }).first(),
  ).toContainText("96.5%");

  const lines = (
    await readFile(await downloaded(other.page, "Download CSV"), "utf8")
  ).split("\r\n");
  expect(lines[1]).toMatch(
    /,Keystride,Link,'=1\+1,us,strict,finished,[\d.]+,66.67,[\d.]+,3,1,2,/,
  );
  expect(lines[2]).toMatch(
    /,Monkeytype,"30-second test, english",,,finished,81.6,96.5,85.2,,,204,30,$/,
  );
  await other.page.close();
});

test("two people share a computer, and one is deleted with a backup", async ({
  learner,
  page,
}) => {
  const whoIsTyping = page.getByRole("button", { name: /switch person/ });
  await learner.choose("Theme", "Dark");
  await expect(whoIsTyping).toHaveCount(0);
  await page.getByRole("link", { name: "Add or change people" }).click();
  await page.getByLabel("Your name").fill("Ana");
  await page.getByLabel("Their name").fill("<b>Ben");
  await learner.press("Enter");

  // Ana's unfinished round stays hers, and the link stays open for Ben.
  await learner.openText("abcd");
  await learner.type("ab");
  await whoIsTyping.click();
  await page.getByRole("button", { name: "<b>Ben" }).click();
  await expect(whoIsTyping).toHaveText("<b>Ben");
  await learner.typeShownText();
  await learner.expectTotals({ rounds: 1, attempts: 4 });
  await expect(page.locator("html")).not.toHaveAttribute("data-theme", "dark");

  await page.goto("#/profiles");
  await page.getByRole("button", { name: "Delete <b>Ben" }).click();
  const backup = await downloaded(page, "Download their backup first");
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByRole("listitem")).toHaveText(/^AnaTyping now/);
  await learner.expectTotals({ rounds: 1, attempts: 2 });
  await expect(whoIsTyping).toHaveCount(0);
  await page.getByLabel("Import").setInputFiles(backup);
  await page.getByRole("button", { name: "It is mine" }).click();
  await learner.expectFigures(
    { rounds: 2, attempts: 6 },
    page.getByTestId("totals"),
  );
});

test("a resume code carries place and stars to a wiped computer", async ({
  learner,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      Reflect.set(window, "wasAsked", true);
  });
  await page.goto("#/courses/en/home-3");
  await learner.expectState("intro");
  await learner.press("Enter");
  const text = await learner.shownText();
  expect(await page.evaluate("window.wasAsked")).toBeUndefined();
  await learner.type(text);
  await page.goto("#/courses");
  const code = await page.getByTestId("resume-code").innerText();
  const standing = await page.getByText(/lessons passed, with/).innerText();
  expect(await page.evaluate("window.wasAsked")).toBe(true);

  const wiped = await browser.newPage();
  await wiped.goto("#/");
  await wiped.getByRole("link", { name: "resume code" }).click();
  await wiped.getByLabel("Resume code").fill(`${code}2`);
  await wiped.keyboard.press("Enter");
  await expect(wiped.getByRole("alert")).toContainText("Check");
  await wiped.getByLabel("Resume code").fill(code.toLowerCase());
  await wiped.keyboard.press("Enter");
  await expect(wiped.getByText(standing)).toBeVisible();
  await expect(wiped.locator('[aria-current="step"]')).toContainText(
    "4 · You are here",
  );
  await wiped.close();
});

test("a backup is suggested once there is much to lose, and can be put off", async ({
  learner,
  page,
}) => {
  const [headings, row] = (await readFile(RESULTS, "utf8")).split("\n");
  const rows = Array.from({ length: 20 }, (_, index) => index + row!.slice(2));
  await learner.openText("a");
  await learner.type("a");
  await page.goto("#/progress");
  await page.getByLabel("Import").setInputFiles({
    name: "results.csv",
    mimeType: "text/csv",
    buffer: Buffer.from([headings, ...rows].join("\n")),
  });
  await expect(page.getByRole("status")).toContainText("Added 20 rounds");
  await page.goto("#/");
  await page.getByRole("button", { name: "Not now" }).click();
  await expect(page.getByText("in no backup")).toHaveCount(0);
  expect(
    await page.evaluate(() => localStorage.getItem("keystride:reminded")),
  ).not.toBeNull();
});
