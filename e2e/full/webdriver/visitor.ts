import { test as base, expect } from "@playwright/test";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { withBrowser, type BrowserName } from "./browsers";

export const ROUND = '[data-testid="round"]';
const TEXT = '[data-testid="text"]';

/** What `Learner` is to Playwright. WebDriver waits for nothing, so every step here does. */
export class Visitor {
  constructor(
    readonly driver: WebDriver,
    readonly downloads: string,
    readonly site: string,
  ) {}

  open(link: string) {
    return this.driver.get(new URL(link, this.site).href);
  }

  /** In Firefox, WebDriver's own refresh is a forced one, which goes round the service worker. */
  async reload() {
    await this.driver.executeScript(
      "window.isOld = true; setTimeout(() => location.reload())",
    );
    // A script that is sent as the page goes is lost with it.
    await expect(async () =>
      expect(await this.driver.executeScript("return window.isOld")).toBeNull(),
    ).toPass({ timeout: 10_000 });
  }

  /** Each match's attribute, or its text. One script reads them, so none can go stale. */
  all(selector: string, attribute?: string) {
    return this.driver.executeScript<string[]>(
      (selector: string, attribute: string | null) =>
        Array.from(document.querySelectorAll(selector), (element) =>
          attribute ? element.getAttribute(attribute) : element.textContent,
        ),
      selector,
      attribute ?? null,
    );
  }

  expectAll(selector: string, attribute?: string) {
    return expect.poll(() => this.all(selector, attribute), selector);
  }

  expectState(state: string) {
    return this.expectAll(ROUND, "data-state").toEqual([state]);
  }

  expectWords(words: string, timeout?: number) {
    return expect
      .poll(async () => (await this.all("main")).join(), { timeout })
      .toContain(words);
  }

  async expectFigures(figures: Record<string, number>, within = ROUND) {
    for (const [stat, value] of Object.entries(figures))
      await this.expectAll(`${within} [data-stat="${stat}"]`, "value").toEqual([
        String(value),
      ]);
  }

  async expectTotals(figures: Record<string, number>) {
    await this.open("#/progress");
    await this.expectFigures(figures, '[data-testid="totals"]');
  }

  async shownText() {
    await this.expectState("playing");
    await this.expectAll(`${TEXT} [data-next]`).toHaveLength(1);
    return (await this.all(TEXT)).join("");
  }

  /** The keys go wherever the page has put the focus. */
  type(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  find(locator: By) {
    return this.driver.wait(until.elementLocated(locator), 10_000);
  }

  button(name: string) {
    return this.find(
      By.xpath(
        `//button[@aria-label = "${name}" or starts-with(normalize-space(), "${name}")]`,
      ),
    );
  }

  /** By its key, since a click would miss a button that moves as the page fills in. */
  press(button: string) {
    return this.button(button).sendKeys(Key.ENTER);
  }

  field(name: string) {
    return this.find(
      By.xpath(
        `//input[@aria-label = "${name}"] | //label[starts-with(normalize-space(), "${name}")]/*[self::input or self::textarea]`,
      ),
    );
  }

  async downloaded(button: string, extension: string) {
    await this.press(button);
    const found = async () =>
      (await readdir(this.downloads)).filter((name) =>
        name.includes(extension),
      );
    await expect
      .poll(found)
      .toEqual([expect.stringMatching(`\\${extension}$`)]);
    return join(this.downloads, (await found())[0]!);
  }

  /** Goes to another tab, and comes back. */
  async lookAway() {
    const own = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow("tab");
    await this.driver.close();
    await this.driver.switchTo().window(own);
  }
}

export const test = base.extend<{ through: BrowserName; visitor: Visitor }>({
  through: ["Firefox", { option: true }],
  visitor: ({ through, baseURL }, provide) =>
    withBrowser(through, (driver, downloads) =>
      provide(new Visitor(driver, downloads, baseURL!)),
    ),
});
