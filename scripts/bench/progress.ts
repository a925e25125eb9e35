import type { Page } from "@playwright/test";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { madeUpBackup, madeUpResultsCsv } from "./history";
import { median, onDisk, type Stage } from "./stage";

/** About a minute's typing. */
const KEYS_A_ROUND = 250;
const TRIES = 5;
/** The totals, both kinds of graph and the heat map. */
const DRAWN: readonly string[] = [
  '[data-stat="rounds"]',
  ".recharts-line",
  ".recharts-bar",
  "[data-measure] button",
];
const PATIENCE = { timeout: 600_000 };

export interface Import {
  readonly time: number;
  /** The longest that the page went without running a timer. */
  readonly longestStall: number;
  /** How many different readings its meter gave. */
  readonly steps: number;
}

async function importText(
  stage: Stage,
  page: Page,
  name: string,
  text: string,
): Promise<Import> {
  const folder = await mkdtemp(join(tmpdir(), "keystride-"));
  await writeFile(join(folder, name), text);
  await page.goto(`${stage.address}#/progress`);
  await page.getByTestId("totals").waitFor();
  const watch = await page.evaluateHandle(() => {
    const seen = {
      longestStall: 0,
      last: performance.now(),
      readings: new Set<unknown>(),
    };
    setInterval(() => {
      seen.longestStall = Math.max(
        seen.longestStall,
        performance.now() - seen.last,
      );
      seen.last = performance.now();
      seen.readings.add(
        document.querySelector("[role=status] [role=progressbar]")
          ?.ariaValueNow,
      );
    }, 20);
    return seen;
  });
  const start = performance.now();
  await page.getByLabel("Import").setInputFiles(join(folder, name));
  await page.getByText(/^Added /).waitFor(PATIENCE);
  const time = performance.now() - start;
  const seen = await watch.evaluate(({ longestStall, readings }) => ({
    longestStall,
    steps: readings.size - 1,
  }));
  await page.getByRole("heading", { name: "Rounds" }).waitFor(PATIENCE);
  await rm(folder, { recursive: true });
  return { time, ...seen };
}

/** From the start of a fresh page load until all of some elements are there. */
async function timeToOpen(
  stage: Stage,
  page: Page,
  route: string,
  selectors: readonly string[],
): Promise<number> {
  await page.goto("about:blank");
  await page.goto(stage.address + route, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (all) =>
      all.every((selector) => document.querySelector(selector)) &&
      performance.now(),
    selectors,
    PATIENCE,
  );
  return Number(await shown.jsonValue());
}

/** The time with this history against the time with none. They take turns, since it is short and noisy. */
function typingScreenRatio(stage: Stage, page: Page): Promise<number> {
  const open = (tab: Page): Promise<number> =>
    timeToOpen(stage, tab, "#/type?text=fj", [
      '[data-state="playing"] [data-next]',
    ]);
  return onDisk(async (empty) => {
    // Both must load through their offline copies, or that would be the difference.
    for (const tab of [page, empty]) {
      await tab.goto(`${stage.address}#/settings`);
      await tab.getByText("works here with no network").waitFor(PATIENCE);
    }
    const ratios: number[] = [];
    while (ratios.length < 3 * TRIES)
      ratios.push((await open(page)) / (await open(empty)));
    return median(ratios);
  });
}

export interface WithHistory {
  readonly progress: number;
  readonly typing: number;
  readonly bytesAKey: number;
}

export function withHistory(
  stage: Stage,
  rounds: number,
  keys: number = KEYS_A_ROUND,
): Promise<WithHistory> {
  return onDisk(async (page) => {
    const { json, keystrokes } = madeUpBackup(rounds, keys);
    await importText(stage, page, "backup.json", json);
    const times: number[] = [];
    while (times.length < TRIES)
      times.push(await timeToOpen(stage, page, "#/progress", DRAWN));
    const progress = median(times);
    const typing = await typingScreenRatio(stage, page);
    // The whole estimate includes the app's offline copy.
    const usage = await page.evaluate(async () => {
      const { usageDetails } = (await navigator.storage.estimate()) as {
        usageDetails: { indexedDB: number };
      };
      return usageDetails.indexedDB;
    });
    const bytesAKey = usage / keystrokes;
    console.log(
      `${rounds} rounds of ${keys} keys: Progress ${progress.toFixed(0)} ms,  ` +
        `${bytesAKey.toFixed(1)} bytes a key on disk and ${(json.length / keystrokes).toFixed(1)} in a backup`,
    );
    return { progress, typing, bytesAKey };
  });
}

export function importOfRows(stage: Stage, rows: number): Promise<Import> {
  return onDisk(async (page) => {
    const done = await importText(
      stage,
      page,
      "results.csv",
      madeUpResultsCsv(rows),
    );
    console.log(
      `${rows} rows: ${done.time.toFixed(0)} ms, in ${done.steps} steps, stalling for ${done.longestStall.toFixed(0)} ms at most`,
    );
    return done;
  });
}
