import { setTimeout as sleep } from "node:timers/promises";
import { inFreshTab, press, threadMilliseconds, type Stage } from "./stage";

export const ARCADE_GAMES = ["windfall", "harbour", "dash", "tower"] as const;

const KEYS = "abcdefghijklmnopqrstuvwxyz";
/** Twenty-five words a minute. */
const KEY_EVERY = 480;
const WARM_UP = 6;
const MEASURED = 20;
const WRONG_EVERY = 10;
const FRAME = 1000 / 60;

/** The main thread's CPU time a frame, in milliseconds, while a quick child plays the longest round. */
export function arcadeCost(stage: Stage, game: string): Promise<number> {
  return inFreshTab(stage, async (tab) => {
    const { page, devtools } = tab;
    await page.goto(`${stage.address}#/arcade/${game}?keys=${KEYS}&length=600`);
    await page.locator("[data-target]").first().waitFor();
    await devtools.send("Performance.enable");

    async function play(keys: number): Promise<void> {
      for (let key = 1; key <= keys; key++) {
        const waited = sleep(KEY_EVERY);
        const wanted = await page.evaluate<string>(
          'document.querySelector("[data-target]").dataset.target[0]',
        );
        await press(tab, key % WRONG_EVERY === 0 ? ";" : wanted);
        await waited;
      }
    }

    await play(WARM_UP);
    const before = await threadMilliseconds(tab);
    await play(MEASURED);
    const spent = (await threadMilliseconds(tab)) - before;
    await page.keyboard.press("Escape");
    const attempts = page.locator('[data-stat="attempts"]');
    if (Number(await attempts.getAttribute("value")) < WARM_UP + MEASURED)
      throw new Error(`${game} did not take the keys`);
    return spent / ((MEASURED * KEY_EVERY) / FRAME);
  });
}
