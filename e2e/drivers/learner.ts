import { test as base, expect, type Page } from "@playwright/test";

/** Uses the built app as a person would, through the names that the page promises. */
export class Learner {
  readonly round;
  readonly text;

  constructor(readonly page: Page) {
    this.round = page.getByTestId("round");
    this.text = page.getByTestId("text");
  }

  /** From here on, time passes only in `wait` and `sleep`. */
  async stopTime() {
    await this.page.clock.install({ time: new Date("2026-03-02T09:00:00") });
    await this.page.clock.pauseAt(new Date("2026-03-02T10:00:00"));
    await this.page.addInitScript(() => {
      const setTimer = window.setTimeout;
      const unlessAsleep = (wake: () => void, delay?: number) =>
        setTimer(() => "isAsleep" in window || wake(), delay);
      Object.assign(window, { setTimeout: unlessAsleep });
    });
  }

  wait(seconds: number) {
    return this.page.clock.runFor(seconds * 1000);
  }

  /** Time passes, and the timers that fall due in it are lost. */
  async sleep(seconds: number) {
    await this.page.evaluate(() => Reflect.set(window, "isAsleep", true));
    await this.page.clock.fastForward(seconds * 1000);
    await this.page.evaluate(() => Reflect.deleteProperty(window, "isAsleep"));
  }

  async openText(text: string, options = "") {
    await this.page.goto(`#/type?text=${encodeURIComponent(text)}${options}`);
    await this.expectState("playing");
  }

  expectState(state: string) {
    return expect(this.round).toHaveAttribute("data-state", state);
  }

  type(keys: string) {
    return this.page.keyboard.type(keys);
  }

  /** Each key comes that many seconds after the last. */
  async typeEvery(seconds: number, keys: string) {
    for (const key of keys) {
      await this.page.clock.fastForward(seconds * 1000);
      await this.type(key);
    }
  }

  press(key: string) {
    return this.page.keyboard.press(key);
  }

  async shownText() {
    await this.expectState("playing");
    return (await this.text.textContent()) ?? "";
  }

  async typeShownText() {
    await this.type(await this.shownText());
  }

  get nextCharacter() {
    return this.text.locator("[data-next]");
  }

  /** No page is ever really hidden under Playwright. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((hidden) => {
      const visibilityState = hidden ? "hidden" : "visible";
      for (const [name, value] of Object.entries({ hidden, visibilityState })) {
        Object.defineProperty(document, name, { value, configurable: true });
      }
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  async expectFigures(figures: Record<string, number>, within = this.round) {
    for (const [stat, value] of Object.entries(figures)) {
      await expect(within.locator(`[data-stat="${stat}"]`)).toHaveAttribute(
        "value",
        String(value),
      );
    }
  }

  async expectTotals(figures: Record<string, number>) {
    await this.page.goto("#/progress");
    await this.expectFigures(figures, this.page.getByTestId("totals"));
  }

  async choose(setting: string, option: string) {
    await this.page.goto("#/settings");
    const group = this.page.getByRole("radiogroup", { name: setting });
    await group.getByRole("radio", { name: option, exact: true }).check();
  }
}

export async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).click();
  return (await download).path();
}

export const test = base.extend<{ learner: Learner }>({
  learner: async ({ page }, provide) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await provide(new Learner(page));
    expect(errors).toEqual([]);
  },
});
