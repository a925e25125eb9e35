import { setTimeout as sleep } from "node:timers/promises";
import { toPassage } from "../../src/core/typing/passage";
import python from "../../src/features/code/content/snippets/python.json" with { type: "json" };
import {
  burst,
  figure,
  inFreshTab,
  openBarePage,
  openText,
  press,
  prose,
  threadMilliseconds,
  type Stage,
  type Tab,
} from "./stage";

export interface Scene {
  /** The text's length. Without one, the scene is the bare page. */
  readonly length?: number;
  /** Keys typed before the measured ones. */
  readonly after?: number;
  /** Stops the keyboard from fading, which would flatter the later keys of a round. */
  readonly keyboardAlways?: boolean;
  readonly wrongKeyEvery?: number;
  /** Japanese, typed with other spellings than the shown ones. */
  readonly isRomaji?: boolean;
  /** A source file, in place of prose. */
  readonly code?: "coloured" | "plain";
  /** Left out, it is ANSI. */
  readonly board?: "split42";
  /** Signs in with it first. */
  readonly card?: string;
}

const WARM_UP = 30;
export const MEASURED_KEYS = 120;
const KEY_EVERY = 100;
const ROMAJI = {
  text: "つきのしたでねこがふねをみています。",
  keys: "tukinositadenekogahunewomiteimasu.",
  times: 6,
};

const SOURCE = python.map(({ text }) => text).join("\n\n");

async function openSource(
  stage: Stage,
  { page }: Tab,
  name: string,
): Promise<void> {
  await page.goto(`${stage.address}#/code`);
  await page.getByLabel("Open a source file").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(SOURCE),
  });
  await page.locator('[data-state="playing"] [data-next]').waitFor();
}

async function typeSteadily(tab: Tab, keys: readonly string[]): Promise<void> {
  const start = performance.now();
  for (const [index, key] of keys.entries()) {
    await press(tab, key);
    await sleep(start + (index + 1) * KEY_EVERY - performance.now());
  }
}

/** The main thread's CPU time for one key, in milliseconds, with all that the page does between keys. */
export function keystrokeCost(stage: Stage, scene: Scene): Promise<number> {
  const {
    length,
    after = 0,
    keyboardAlways = false,
    wrongKeyEvery = Infinity,
    isRomaji = false,
  } = scene;
  const text = isRomaji
    ? ROMAJI.keys.repeat(ROMAJI.times)
    : scene.code
      ? toPassage(SOURCE).text
      : prose(length ?? WARM_UP + MEASURED_KEYS + 1);
  const keys = Array.from(text.slice(after, after + WARM_UP + MEASURED_KEYS))
    .flatMap((key, index) =>
      (index + 1) % wrongKeyEvery === 0 ? ["#", key] : [key],
    )
    .slice(0, WARM_UP + MEASURED_KEYS);

  return inFreshTab(stage, async (tab) => {
    if (scene.card) {
      await tab.page.goto(`${stage.address}#/card/${scene.card}`);
      await tab.page.locator('[data-state="saved"]').waitFor();
      await tab.page.goto("about:blank");
    }
    if (keyboardAlways) {
      await tab.page.goto(`${stage.address}#/settings`);
      await tab.page.getByRole("radio", { name: "Always" }).check();
    }
    if (scene.board) {
      await tab.page.goto(`${stage.address}#/layouts`);
      await tab.page
        .getByLabel("Board", { exact: true })
        .selectOption(scene.board);
      await tab.page.getByText("Layer 1").waitFor();
    }
    if (length === undefined) await openBarePage(tab);
    else if (scene.code)
      await openSource(
        stage,
        tab,
        scene.code === "coloured" ? "all.py" : "all",
      );
    else if (isRomaji)
      await openText(
        stage,
        tab,
        ROMAJI.text.repeat(ROMAJI.times),
        "&scheme=romaji",
      );
    else await openText(stage, tab, text);
    await tab.devtools.send("Performance.enable");
    await burst(tab, text.slice(0, after));
    await typeSteadily(tab, keys.slice(0, WARM_UP));

    const before = await threadMilliseconds(tab);
    await typeSteadily(tab, keys.slice(WARM_UP));
    const cost = ((await threadMilliseconds(tab)) - before) / MEASURED_KEYS;

    const received =
      length === undefined
        ? (await tab.page.locator("textarea").inputValue()).length
        : await figure(tab, "attempts");
    if (received !== after + keys.length)
      throw new Error(
        `The page took ${received} keys, not ${after + keys.length}`,
      );
    return cost;
  });
}
