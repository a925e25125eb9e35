import { setTimeout as sleep } from "node:timers/promises";
import { inFreshTab, median, press, type Stage } from "./stage";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWED = 4;

/** Looks at every frame, and prints when the page is ready for a key, and then when it has drawn one. */
const WATCH = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const has = (selector) => document.querySelector(selector);
  while (!has('textarea:focus:only-child, [data-state="playing"] [data-next]')) await frame();
  console.debug(performance.now());
  do await frame(); while (!has("textarea").value && !has('[data-clock="running"]'));
  setTimeout(() => console.debug(performance.now()));
})()`;

/** Milliseconds from asking for a page, with nothing cached. */
export interface FirstKey {
  readonly ready: number;
  /** Until a key that is pressed at once has been drawn. */
  readonly drawn: number;
}

function firstKey(stage: Stage, route: string): Promise<FirstKey> {
  return inFreshTab(stage, async (tab) => {
    const { page, devtools } = tab;
    const printed = async (): Promise<number> =>
      Number(
        (
          await page.waitForEvent("console", (line) => line.type() === "debug")
        ).text(),
      );
    // A new window keeps the browser itself busy for a moment.
    await sleep(1500);
    await page.addInitScript(WATCH);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWED });
    const [ready] = await Promise.all([
      printed(),
      page.goto(stage.address + route, { waitUntil: "commit" }),
    ]);
    const [drawn] = await Promise.all([printed(), press(tab, "t")]);
    return { ready, drawn };
  });
}

/** The medians for each route. The routes take turns. */
export async function firstKeys(
  stage: Stage,
  routes: readonly string[],
  runs: number,
): Promise<FirstKey[]> {
  const samples = routes.map((): FirstKey[] => []);
  for (let run = 0; run < runs; run++)
    for (const [index, route] of routes.entries())
      samples[index]?.push(await firstKey(stage, route));
  return samples.map((times) => ({
    ready: median(times.map(({ ready }) => ready)),
    drawn: median(times.map(({ drawn }) => drawn)),
  }));
}
