import { expect, type Page } from "@playwright/test";
import { audit } from "./drivers/audit";
import { test } from "./drivers/learner";

const picker = (page: Page) =>
  page.getByRole("combobox", { name: "Language typed" });

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      Object.defineProperty(navigator, "keyboard", { value: undefined }),
    ),
  );

  test("the Journey is in French, and so is prose unless its link is English", async ({
    learner,
    page,
  }) => {
    await page.goto("?lang=en#/settings");
    await expect(picker(page)).toBeVisible();
    await page.goto("?lang=en#/journey");
    await expect(page.locator('p[lang="fr"]').first()).toBeVisible();
    await audit(page);
    await page.goto("?lang=en#/journey/marsh-story-1");
    await expect(learner.text).toHaveAttribute("lang", "fr");
    await expect(learner.text).toContainText(/[éèà]/);

    await page.goto("?lang=en#/test?seconds=30");
    await page.getByRole("button", { name: "Prose" }).click();
    await expect(page).toHaveURL(/material=prose&language=fr/);
    await expect(learner.text).toContainText(/[éèà]/);
    await page.goto("?lang=en#/test?material=prose");
    await expect(picker(page)).toHaveValue("en");
    await expect(learner.text).toContainText(" the ");
  });
});

test("German prose on a US keyboard has a certificate that names its language", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?material=prose");
  await picker(page).selectOption("de");
  await expect(learner.text).toContainText(/[äöü]/);
  await audit(page);
  await page.goto("#/test?seconds=5&material=prose&language=de&seed=1");
  await expect(page.getByText("Set text")).toBeVisible();
  await learner.type((await learner.shownText()).slice(0, 12));
  await page
    .getByRole("button", { name: "Certificate" })
    .click({ timeout: 15_000 });
  await expect(page.getByText("5-second prose test · German")).toBeVisible();
});
