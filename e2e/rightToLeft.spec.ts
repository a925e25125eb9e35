import { expect, type Locator } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { audit } from "./drivers/audit";
import { test } from "./drivers/learner";

const leftOf = async (part: Locator) => (await part.boundingBox())!.x;

test("Arabic mirrors the page, but not the text, the keyboard or a game", async ({
  learner,
  page,
}) => {
  await page.goto("?lang=ar#/type?text=one+two!");
  await learner.expectState("playing");
  await expect(page.locator("main")).toHaveCSS("direction", "rtl");
  await expect(learner.text).toHaveAttribute("lang", "en");
  expect(await leftOf(learner.nextCharacter)).toBeLessThan(400);
  await expect(page.getByTestId("keys")).toHaveCSS("direction", "ltr");
  await audit(page, "typing, from the right");

  await page.goto("?lang=ar#/garden?words=strawberry");
  await expect(page.getByTestId("falling")).toHaveCSS("direction", "ltr");
});

test("a number field takes Arabic digits, and never reads 7,5 as 75", async ({
  page,
}) => {
  await page.goto("?lang=de#/test/more");
  const field = page.getByRole("spinbutton").first();
  await field.click();
  await page.waitForLoadState("networkidle");
  await expect(async () => {
    await field.clear();
    await field.pressSequentially("٤٥");
    await expect(field).toHaveValue("45", { timeout: 200 });
  }).toPass();
  await field.clear();
  await field.pressSequentially("7,5");
  await expect(field).toHaveValue("7.5");
  await expect(page.getByRole("alert")).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("the CSV of rounds suits a German spreadsheet, and is known when it comes back", async ({
    learner,
    page,
  }) => {
    await page.goto("?lang=de#/type?text=one+two+three");
    await learner.expectState("playing");
    await page.keyboard.type("one twxo three", { delay: 50 });
    await learner.expectState("level-complete");
    await page.goto("?lang=de#/progress");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: /CSV/ }).click();
    const csv = await readFile(await (await download).path(), "utf8");
    expect(csv).toMatch(/^\ufeff.*\r\n[\d-]+;[\d:]+;Keystride;.*;92,86;/);

    await page.goto("?lang=en#/progress");
    await page.getByLabel("Import").setInputFiles({
      name: "runden.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(csv.replace(/^.*/, "Datum;Uhrzeit;Quelle")),
    });
    await expect(page.getByRole("alert")).toContainText(
      "This is Keystride’s list of rounds for a spreadsheet, which cannot be brought back in",
    );
  });
});

test("a page that the server lacks is told of by the app", async ({ page }) => {
  await page.goto("no/such/page");
  await expect(page).toHaveURL(/\d\/#\/not-found$/);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});
