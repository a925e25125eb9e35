import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** A 1366x768 window at 200% zoom, and the narrowest that WCAG's reflow rule names. */
const SMALL_WINDOWS = [
  { width: 683, height: 384 },
  { width: 320, height: 568 },
];

function settle(page: Page) {
  return page.evaluate(() => {
    // A falling word is moved by script, and ends only when it lands.
    for (const one of document.getAnimations())
      if (
        one.constructor !== Animation &&
        one.effect?.getComputedTiming().endTime !== Infinity
      )
        one.finish();
  });
}

function setTheme(page: Page, theme: string) {
  return page.evaluate((theme) => {
    document.documentElement.dataset.theme = theme;
  }, theme);
}

async function violations(page: Page) {
  // The usual mode opens a second page for each check, for the sake of frames. There are none.
  await settle(page);
  const found = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    })
    .analyze();
  return found.violations;
}

/** Themes differ only in colour, so one rule is enough, and axe is already in the page. */
async function poorContrast(page: Page, theme: string) {
  await setTheme(page, theme);
  await settle(page);
  const found: Awaited<ReturnType<typeof violations>> = await page.evaluate(
    async () =>
      (
        await Reflect.get(window, "axe").run({
          runOnly: ["color-contrast", "link-in-text-block"],
          resultTypes: ["violations"],
        })
      ).violations,
  );
  return found.map((one) => ({ ...one, id: `${one.id} (${theme})` }));
}

/** Checks the page as it stands: axe in each theme, and no sideways scrolling when zoomed. The page's clock must be running. */
export async function audit(page: Page, name: string) {
  const found = [
    ...(await violations(page)),
    ...(await poorContrast(page, "dark")),
    ...(await poorContrast(page, "contrast")),
  ];
  await setTheme(page, "system");
  expect
    .soft(
      found.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`),
      ),
      name,
    )
    .toEqual([]);

  const usual = page.viewportSize()!;
  for (const size of SMALL_WINDOWS) {
    await page.setViewportSize(size);
    await expect
      .configure({ soft: true })
      .poll(
        () =>
          page.evaluate(() => {
            const { scrollWidth, clientWidth } = document.documentElement;
            return Math.max(0, scrollWidth - clientWidth);
          }),
        { message: `${name}, ${size.width} px wide`, timeout: 3000 },
      )
      .toBe(0);
  }
  await page.setViewportSize(usual);
}

/** Audits the page once it shows some words. */
export async function auditShowing(page: Page, words: string) {
  await expect(page.getByText(words).first()).toBeVisible();
  await audit(page, words);
}
