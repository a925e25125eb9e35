import { setTimeout as sleep } from "node:timers/promises";
import { inFreshTab, threadMilliseconds, type Stage } from "./stage";

const SECONDS = 6;
const FRAMES_A_SECOND = 60;

export interface FallCost {
  /** The main thread's CPU time, in milliseconds. */
  readonly aFrame: number;
  readonly redrawsASecond: number;
}

/** While a word of the journey falls, and its background scrolls. */
export function fallCost(stage: Stage): Promise<FallCost> {
  return inFreshTab(stage, async (tab) => {
    const { page, devtools } = tab;
    await page.goto(`${stage.address}#/garden`);
    await page.getByRole("button", { name: "Skip them" }).click();
    await page.getByRole("link", { name: "Continue" }).click();
    const falling = page.getByTestId("falling");
    await falling.waitFor();
    await sleep(2500);
    await devtools.send("Performance.enable");
    await page.evaluate(
      "window.redraws = 0; new MutationObserver(() => redraws++).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true })",
    );

    const [top, before] = [
      (await falling.boundingBox())?.y ?? 0,
      await threadMilliseconds(tab),
    ];
    await sleep(SECONDS * 1000);
    const spent = (await threadMilliseconds(tab)) - before;
    if (((await falling.boundingBox())?.y ?? 0) < top + 50)
      throw new Error("The letters did not fall");
    return {
      aFrame: spent / SECONDS / FRAMES_A_SECOND,
      redrawsASecond: (await page.evaluate<number>("redraws")) / SECONDS,
    };
  });
}
