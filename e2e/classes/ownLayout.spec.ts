import { expect } from "@playwright/test";
import { audit } from "../drivers/audit";
import { button, test } from "../drivers/classroom";

test("a class types on a layout that its teacher made", async ({ campus }) => {
  const { teacher, ana } = await campus.lesson();
  const { page } = teacher;
  const classPage = page.url();
  await page.goto("#/layouts");
  await button(page, "Make your own").click();
  await page.getByLabel("Layout name").fill("Ours");
  await page
    .getByLabel("Rows of keys")
    .fill("qwfpgjluy;\narstdhneio\nzxcvbkm,./");
  await button(page, "Use this layout").click();
  await expect(button(page, "Edit Ours")).toBeVisible();

  await page.goto(classPage);
  await teacher.tab("Settings");
  await page.getByRole("combobox", { name: "Layout" }).selectOption("Ours");
  await expect(page.getByLabel("go by where the keys are")).toBeChecked();
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await audit(page, "A class's own layout");

  const pupil = await campus.pupil(ana.link);
  await pupil.page.goto("#/settings");
  await expect(pupil.page.getByText(/QWFPGJ-/)).toBeVisible();
  await pupil.page.goto("#/type?text=tent");
  await pupil.expectState("playing");
  for (const code of ["KeyF", "KeyK", "KeyJ", "KeyF"]) await pupil.press(code);
  await pupil.expectState("level-complete");
  await pupil.expectFigures({ errors: 0 });
});
