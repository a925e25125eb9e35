import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { readCatalog } from "../scripts/catalogs/catalog";
import { INTERFACE_LANGUAGES } from "../src/i18n/languages";
import { audit } from "./drivers/audit";
import { test } from "./drivers/learner";

async function wordsIn(language: string, english: string) {
  const entries = [...(await readCatalog(language)).values()];
  return entries.find((entry) => entry.english === english)!.translation;
}

async function expectHeading(page: Page, language: string, english: string) {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    await wordsIn(language, english),
  );
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

function languagesFetchedBy(page: Page) {
  const fetched = new Set<string>();
  page.on("request", (request) => {
    const [, language] = /\/in\.(\w+)\./.exec(request.url()) ?? [];
    if (language) fetched.add(language);
  });
  return fetched;
}

test.describe("in a browser set to Swiss German", () => {
  test.use({ locale: "de-CH" });

  test("the page is German until a person or the address chooses otherwise", async ({
    page,
  }) => {
    const fetched = languagesFetchedBy(page);
    await page.goto("#/settings");
    await expectHeading(page, "de", "Settings");
    expect([...fetched]).toEqual(["de"]);

    await page.getByRole("button", { name: "العربية" }).dblclick();
    await expectHeading(page, "ar", "Settings");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await audit(page, "Settings in Arabic");
    await page.reload();
    await expectHeading(page, "ar", "Settings");

    await page.goto("?lang=FR#/settings");
    await expectHeading(page, "fr", "Settings");
    await page.goto("./#/settings");
    await expectHeading(page, "ar", "Settings");

    await page.goto("?lang=fr#/settings");
    await page
      .getByRole("button", { name: "English", exact: true })
      .first()
      .click();
    await expectHeading(page, "en", "Settings");
    await expect(page.locator("[lang=en][aria-pressed=true]")).toBeFocused();
    await page.reload();
    await expectHeading(page, "en", "Settings");
  });

  test("a later screen waits for its words", async ({ learner, page }) => {
    let release = () => {};
    const released = new Promise<void>((done) => (release = done));
    await page.route("**/in.de.whole-*", (route) =>
      released.then(() => route.continue()),
    );
    await page.goto("#/type?text=fj");
    await learner.expectState("playing");
    const asked = page.waitForRequest(/in\.de\.whole/);
    await page.locator('[href="#/settings"]').click();
    await asked;
    await page.waitForTimeout(500);
    await expect(page.getByText("Change the layout")).toBeHidden();
    release();
    await expectHeading(page, "de", "Settings");
  });

  test("a catalog that cannot be fetched leaves English", async ({ page }) => {
    await page.route("**/in.de.*", (route) => route.abort());
    await page.goto("#/settings");
    await expectHeading(page, "en", "Settings");
  });
});

/** Gzipped bytes of all that is fetched while no key has been typed, fonts included. */
async function firstLoad(page: Page, address: string) {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator('[data-state="playing"]').waitFor();
  return (await Promise.all(bodies)).reduce(
    (sum, body) => sum + gzipSync(body).length,
    0,
  );
}

test("a first load in any language is at most 10 KB above English", async ({
  browser,
  baseURL,
}) => {
  test.slow();
  const sizes: Record<string, number> = {};
  for (const locale of INTERFACE_LANGUAGES) {
    const context = await browser.newContext({
      baseURL,
      locale,
      serviceWorkers: "block",
    });
    const page = await context.newPage();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    sizes[locale] = await firstLoad(page, "#/");
    await expect(page.locator("html")).toHaveAttribute("lang", locale);
    await context.close();
  }
  const above = Object.entries(sizes).map(
    ([tag, size]) => [tag, size - sizes.en!] as const,
  );
  test.info().annotations.push({
    type: "bytes above English",
    description: above.join(" "),
  });
  expect(above.filter(([, bytes]) => bytes > 10_000)).toEqual([]);
});
