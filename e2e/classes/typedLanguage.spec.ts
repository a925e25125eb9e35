import { expect } from "@playwright/test";
import { button, test } from "../drivers/classroom";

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
  await pupil.page.goto("#/test");
  await expect(pupil.page).toHaveURL(/language=fr/);
});
