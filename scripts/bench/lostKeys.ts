import {
  burst,
  figure,
  inFreshTab,
  openText,
  prose,
  type Stage,
} from "./stage";

const KEYS = 1000;
const SLOWED = 6;

/** Under the strict rule a key out of order is an error, and a lost one is an attempt short. */
export function keysLostInABurst(stage: Stage): Promise<number> {
  return inFreshTab(stage, async (tab) => {
    const text = prose(2 * KEYS);
    await openText(stage, tab, text, "&rule=strict");
    await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
    await burst(tab, text.slice(0, KEYS));
    return (
      Math.abs(KEYS - (await figure(tab, "attempts"))) +
      (await figure(tab, "errors"))
    );
  });
}
