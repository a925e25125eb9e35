import { expect } from "@playwright/test";
import { button, Member, test } from "../drivers/classroom";
import { withoutLayoutMap } from "../drivers/computer";

test("a class sets the language typed", async ({ campus }) => {
  const { teacher, ana } = await campus.lesson();
  const { page } = teacher;
  await teacher.tab("Settings");
  await page
    .getByRole("combobox", { name: "Language typed" })
    .selectOption("fr");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();

  const pupil = await campus.pupil(ana.link);
  await pupil.page.goto("#/settings");
  await expect(pupil.page.getByText("Your layout has no")).toBeVisible();
  await expect(pupil.page.getByText("chosen the language typed")).toBeVisible();
  await pupil.page.goto("#/test");
  await expect(pupil.page).toHaveURL(/language=fr/);
});

test("a pupil keeps the language in which they signed in, unless they have chosen their own", async ({
  campus,
}) => {
  const { ana } = await campus.lesson();
  async function signInOn(language: string) {
    const pupil = await campus.pupil();
    const { page } = pupil;
    await page.goto("#/settings");
    await page.locator(`button[lang=${language}]`).click();
    await page.goto(ana.link);
    await pupil.expectSync("saved");
    return pupil;
  }
  const first = await signInOn("ar");
  await expect(first.page.locator("html")).toHaveAttribute("lang", "ar");
  await first.page.goto("#/settings");
  await first.page.locator("button[lang=fr]").click();
  await first.finish("ab");
  await first.expectSync("saved");

  const second = await signInOn("de");
  await expect(second.page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a guessed layout goes along with the work that was done on it", async ({
  campus,
}) => {
  const { ana } = await campus.lesson();
  const pupil = new Member(await campus.computer({ locale: "de-DE" }));
  const { page } = pupil;
  await withoutLayoutMap(page);
  await page.goto("#/settings");
  await button(page, "English").click();
  await pupil.finish("hallo");
  await page.goto(ana.link.replace("#", "?lang=en#"));
  await button(page, "Yes, it is mine").click();
  await expect(button(page, "Yes, it is mine")).toBeHidden();
  await pupil.expectTotals({ rounds: 1 });

  const elsewhere = await campus.pupil(ana.link);
  for (const { page: own } of [pupil, elsewhere]) {
    await own.goto("#/courses");
    await expect(
      own.getByRole("heading", { name: "The course for German" }),
    ).toBeVisible({ timeout: 20_000 });
  }
});
