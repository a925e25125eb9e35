import { expect } from "@playwright/test";
import { button, link, test } from "../drivers/classroom";
import { typeTargets } from "../games/arcade";
import { linkTo } from "../games/player";

test("a game that is set for a class is played on the pupil's own keys, and scored by the server", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  await teacher.setWork(linkTo({ kind: "windfall", keys: "", length: 24 }));
  const pupil = await campus.pupil(ana.link);
  await link(pupil.page, /^Open /).click();
  await typeTargets(pupil, 1, (key) => `x${key}`);
  expect(await typeTargets(pupil)).toMatch(/^[fj]{23}$/);
  await button(pupil.page, "Finish").click();
  await expect(pupil.page.getByText("Your teacher has it.")).toBeVisible();
  await expect(
    teacher.page.getByRole("row", { name: "Ana Silva" }),
  ).toContainText("96%");
});
