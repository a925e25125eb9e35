import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { audit } from "./drivers/audit";
import { link, test as atSchool } from "./drivers/classroom";
import { test, type Learner } from "./drivers/learner";
import { command } from "./drivers/palette";
import { addPerson, button, switchTo } from "./drivers/school";

async function enter(page: Page, label: string, name: string) {
  await page.getByRole("textbox", { name: label }).fill(name);
  await page.keyboard.press("Enter");
}

async function expectRemembered(page: Page, query: string) {
  await page.goto("#/test");
  await expect.poll(() => new URL(page.url()).hash).toBe(`#/test?${query}`);
}

/** Each key takes that many milliseconds. */
async function takeTest(learner: Learner, delay: number) {
  await learner.page.goto("#/settings");
  await expect(learner.round).toHaveCount(0);
  await learner.page.goto("#/test?words=10&seed=1");
  await learner.page.keyboard.type(await learner.shownText(), { delay });
  await learner.expectState("level-complete");
}

test("what was chosen is remembered, and what a link opened is not", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=10&seed=class");
  await button(page, "More").click();
  await page.getByLabel("Text only").check();
  await button(page, "Start the test").click();
  await page.goto("#/test?seconds=15&numbers=on");
  await learner.type("a");
  await page.reload();
  await expectRemembered(page, "words=10&bare=on");
  await learner.expectState("playing");

  await button(page, "Prose").click();
  await button(page, "2 min").click();
  await page.goto("#/code");
  await link(page, "Python").click();
  await expectRemembered(page, "code=any&language=python");
  await page.goto("#/practise");
  await link(page, "Test for a job").click();
  await expect(page).toHaveURL(/seconds=120&material=prose$/);

  await command(page, "Ten-key test");
  await link(page, "3 minutes").click();
  for (const start of ["#/", "#/practise"]) {
    await page.goto(start);
    await link(page, /^Take a test/).click();
    await expect(page).toHaveURL(/seconds=180&material=ten-key$/);
    await page.goBack();
    await expect(page).toHaveURL(new RegExp(`${start}$`));
  }

  await addPerson(page, "Ana", "Ben");
  await switchTo(page, "Ben");
  await page.goto("#/test");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "30-second test",
  );
});

test("a preset is saved, opened with its tags, renamed, deleted and brought back", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=25&punctuation=on&seed=4");
  await command(page, "Presets and tags");
  await enter(page, "New tag", "tired");
  await expect(page.getByLabel("In force: tired")).toBeChecked();
  await enter(page, "New tag", " Tired");
  await expect(page.getByRole("alert")).toContainText("that name already");
  await page.getByLabel("Save the tags in force with it").check();
  await page.getByLabel("Name for this test").fill("Evening");
  await button(page, "Save preset").dblclick();
  await page.getByLabel("In force: tired").uncheck();
  await button(page, "Rename Evening").click();
  await enter(page, "New name", "Night");
  await button(page, "Delete Night").click();
  await expect(button(page, "Open Night")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(button(page, "Open Night")).toHaveCount(1);
  await audit(page, "presets and tags");

  await page.reload();
  await command(page, "Preset: Night");
  await expect(page).toHaveURL(/test\?words=25&punctuation=on$/);
  await expect(learner.round).toContainText("tired");
  await expectRemembered(page, "words=25&punctuation=on");
});

test("tags go on rounds, and Progress, bests and the CSV follow them", async ({
  learner,
  page,
}) => {
  const best = page.getByText("Your best with the tag");
  await takeTest(learner, 5);
  await command(page, "Presets and tags");
  await enter(page, "New tag", "=tired");
  await takeTest(learner, 40);
  await expect(best).toHaveText("Your best with the tag “=tired”.");
  await takeTest(learner, 80);
  await expect(button(page, "=tired")).toHaveAttribute("aria-pressed", "true");
  await expect(best).toHaveCount(0);
  await button(page, "New tag").click();
  await enter(page, "New tag", "new keyboard");
  await expect(best).toHaveText("Your best with the tag “new keyboard”.");
  await audit(page, "a result with tags");

  const totals = page.getByTestId("totals");
  await learner.expectTotals({ rounds: 3 });
  await expect(page.getByText(/^With the tag .* WPM$/)).toHaveCount(2);
  await page.getByLabel("Tag", { exact: true }).selectOption("=tired");
  await learner.expectFigures({ rounds: 2 }, totals);
  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    /,Tags\r\n.*,"?'=tired; new keyboard"?\r\n.*,"?'=tired"?\s*$/,
  );
  await page.getByRole("rowheader").getByRole("link").first().click();
  await button(page, "=tired").click();
  await link(page, /Back to Progress/).click();
  await learner.expectFigures({ rounds: 1 }, totals);

  await page.goto("#/presets");
  await button(page, "Delete =tired").click();
  await button(page, "Undo").click();
  await expect(page.getByLabel("In force: =tired")).toBeChecked();
  await link(page, "Progress with the tag =tired").click();
  await learner.expectFigures({ rounds: 1 }, totals);
});

atSchool(
  "options, presets and tags follow a pupil to another computer",
  async ({ campus }) => {
    const { ana } = await campus.lesson();
    const first = await campus.pupil(ana.link);
    await first.page.goto("#/presets?words=10&numbers=on");
    await enter(first.page, "New tag", "tired");
    await enter(first.page, "Name for this test", "Quick");
    await button(first.page, "Open Quick").click();
    await first.finish("fj fj");
    await button(first.page, "New tag").click();
    await enter(first.page, "New tag", "library");
    await expect(button(first.page, "library")).toBeVisible();
    await first.expectSync("saved");

    const { page } = await campus.pupil(ana.link);
    await page.goto("#/presets");
    await expect(button(page, "Open Quick")).toBeVisible();
    await expect(page.getByLabel("In force: tired")).toBeChecked();
    await expectRemembered(page, "words=10&numbers=on");
    await page.goto("#/progress");
    await expect(page.getByText("Tags: library, tired")).toBeVisible();
  },
);
