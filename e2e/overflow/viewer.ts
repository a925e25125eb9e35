import { expect, type Page } from "@playwright/test";
import { cutOff } from "../drivers/cutOff";
import { button } from "../drivers/school";
import type { Translate } from "../drivers/translated";

export const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
/** A4, less a browser's usual margins. Letter is wider. */
const PAPER = { width: 717, height: 1046 };

/** Looks at a page in one language, and at each width. */
export class Viewer {
  constructor(
    readonly page: Page,
    readonly language: string,
    readonly translate: Translate,
  ) {}

  /** Waits until the screen's code has come, and it has stopped changing. The page's own clock may be stopped. */
  async #settle(pause: number) {
    const state = () =>
      this.page.evaluate(async () => {
        await document.fonts.ready;
        performance.setResourceTimingBufferSize(5000);
        const { length } = performance.getEntriesByType("resource");
        return `${length} ${document.querySelectorAll("*").length} ${document.body.scrollWidth}`;
      });
    for (let before, now = await state(); before !== now;) {
      await this.page.waitForTimeout(pause);
      [before, now] = [now, await state()];
    }
  }

  async #check(state: string, size: typeof LAPTOP) {
    await this.page.setViewportSize(size);
    await this.#settle(size === LAPTOP ? 150 : 50);
    const name = `${this.language} ${size.width} ${state}`;
    expect.soft(await cutOff(this.page), name).toEqual([]);
    if (process.env.SCREENSHOTS)
      await this.page.screenshot({
        path: `${process.env.SCREENSHOTS}/${name.replace(/\W+/g, "-").slice(0, 80)}.jpg`,
        fullPage: !(await this.page.getByRole("dialog").count()),
      });
  }

  /** A sign is some English that only this state shows. */
  async look(state: string, sign?: string | RegExp) {
    if (sign)
      await expect(this.page.locator("body"), state).toContainText(
        this.translate(sign),
      );
    await this.#check(state, LAPTOP);
    await this.#check(state, PHONE);
    await this.page.setViewportSize(LAPTOP);
  }

  async open(route: string) {
    const { page } = this;
    const heading = await page.locator("h1").first().elementHandle();
    const title = await heading.textContent();
    await page.evaluate((route) => void (location.hash = `#/${route}`), route);
    // The screen before stays until this one's code has come. Two routes may share a heading.
    await page
      .waitForFunction(
        ([old, title]) => !old.isConnected || old.textContent !== title,
        [heading, title] as const,
        { timeout: 1500 },
      )
      .catch(() => undefined);
    await expect(page.locator("h1").first()).toBeAttached();
  }

  async visit(route: string, state = `#/${route}`) {
    await this.open(route);
    await this.look(state);
  }

  /** Opens a dialog by its button, and closes it again. One that can be printed is also seen on paper. */
  async dialog(opener: string, state = opener) {
    const { page } = this;
    const dialog = page.getByRole("dialog");
    await button(page, opener).first().click();
    await expect(dialog, state).toBeVisible();
    await this.look(state);
    if (
      await dialog.getByRole("button", { name: "Print", exact: true }).count()
    ) {
      await page.emulateMedia({ media: "print" });
      await this.#check(state, PAPER);
      await page.emulateMedia({ media: null });
      await page.setViewportSize(LAPTOP);
    }
    await dialog.evaluate((one: HTMLDialogElement) => one.close());
    await expect(page.locator("dialog")).toHaveCount(0);
  }
}
