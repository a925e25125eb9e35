import { expect, type Page } from "@playwright/test";
import { homework } from "../classes/homework";
import { audit } from "../drivers/audit";
import { button, link, test } from "../drivers/classroom";
import { plainWords } from "../drivers/plainWords";

async function auditDialog(page: Page, opener: string, closer = "Close") {
  await button(page, opener).click();
  await expect(button(page, closer)).toBeVisible();
  await audit(page, opener);
  await button(page, closer).click();
}

test("every screen of a class passes the audit, and has all its words in the catalog", async ({
  campus,
}) => {
  test.setTimeout(240_000);
  const { teacher, address, ana } = await campus.lesson();
  const { page } = teacher;
  const code = await page.getByTestId("class-code").textContent();
  await auditDialog(page, "Show the code");
  await auditDialog(page, "Cards");
  await auditDialog(page, "Everyone to a lesson", "Cancel");
  await teacher.setWork(homework("the cat sat"), { due: "2099-01-05" });
  await auditDialog(page, "Set work", "Cancel");

  const pupil = await campus.pupil();
  await pupil.finish("earlier");
  for (const [route, shown] of [
    ["join", "Next"],
    [`join/${code}`, "Ana S."],
  ]) {
    await pupil.page.goto(`#/${route}`);
    await expect(button(pupil.page, shown!)).toBeVisible();
    await audit(pupil.page, route!);
  }
  await button(pupil.page, "Ana S.").click();
  await audit(pupil.page, "pictures");
  await button(pupil.page, ana.picture).click();
  await expect(link(pupil.page, "Open Homework")).toBeVisible();
  await audit(pupil.page, "a pupil's start");
  await link(pupil.page, "Open Homework").click();
  await pupil.typeShownText();
  await pupil.openText("the dog");
  await pupil.type("txxx");

  const hrefOf = (found: ReturnType<typeof link>) => found.getAttribute("href");
  const own = new URL(address).hash;
  const screens = [
    await hrefOf(page.locator("tbody td a")),
    await hrefOf(link(page, "Ana Silva")),
    ...["", "?projector", "?view=work", "?view=reports", "?view=settings"].map(
      (query) => own + query,
    ),
    ...["teach/classes", "teach/school", "account"].map(
      (route) => `#/${route}`,
    ),
  ];
  for (const language of ["", "?lang=pseudo"])
    for (const screen of screens) {
      await page.goto(`${campus.server.address}${language}${screen}`);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await page.waitForTimeout(700);
      if (!language) await audit(page, screen!);
      else
        expect
          .soft(
            await plainWords(
              page,
              /Ana Silva|Ben Cole|Ms Okafor|Year 4|Homework|Chrome · Linux|\b[A-Z\d]{6}\b|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g,
              // Recharts labels these itself, inside a picture whose parts are never read out.
              "option, .recharts-legend-item svg",
            ),
            screen!,
          )
          .toEqual([]);
    }
});
