import {
  chromium,
  type Browser,
  type CDPSession,
  type Page,
} from "@playwright/test";
import passages from "../../src/core/content/english/passages.json" with { type: "json" };
import { launchOptions } from "../chromium";

export interface Stage {
  readonly browser: Browser;
  /** The built app's address. */
  readonly address: string;
}

export interface Tab {
  readonly page: Page;
  readonly devtools: CDPSession;
}

export const RUNS: number = Number(process.env.BENCH_RUNS ?? 3);

const SHIFT = 8;
const PROSE = passages.map(({ text }) => text).join(" ");

export function prose(length: number): string {
  return `${PROSE} `
    .repeat(Math.ceil(length / PROSE.length))
    .slice(0, length)
    .trimEnd();
}

/** Runs some work in a browser profile of its own. */
export async function inFreshTab<Result>(
  { browser }: Stage,
  work: (tab: Tab) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
  });
  try {
    const page = await context.newPage();
    return await work({ page, devtools: await context.newCDPSession(page) });
  } finally {
    await context.close();
  }
}

/** The same in a browser of its own, since a fresh tab keeps its database only in memory. */
export async function onDisk<Result>(
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await chromium.launchPersistentContext("", {
    ...launchOptions(),
    viewport: { width: 1366, height: 768 },
  });
  try {
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function openBarePage({ page }: Tab): Promise<void> {
  await page.setContent('<textarea rows="6" cols="60"></textarea>');
  await page.locator("textarea").focus();
}

export async function openText(
  stage: Stage,
  { page }: Tab,
  text: string,
  options: string = "",
): Promise<void> {
  await page.goto(
    `${stage.address}#/type?text=${encodeURIComponent(text)}${options}`,
  );
  await page.locator('[data-state="playing"] [data-next]').waitFor();
}

/** Sends a whole key press without waiting for the page. The protocol keeps the order. */
export function press({ devtools }: Tab, key: string): Promise<unknown> {
  return Promise.all([
    devtools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: key === "\n" ? "Enter" : key,
      text: key === "\n" ? "\r" : key,
      modifiers: key === key.toLowerCase() ? 0 : SHIFT,
    }),
    devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key }),
  ]);
}

export async function burst(tab: Tab, keys: string): Promise<void> {
  await Promise.all(Array.from(keys, (key) => press(tab, key)));
}

/** Pauses the round, and reads a figure from the panel. */
export async function figure({ page }: Tab, stat: string): Promise<number> {
  await page.keyboard.press("Escape");
  return Number(
    await page.locator(`[data-stat="${stat}"]`).getAttribute("value"),
  );
}

export async function threadMilliseconds({ devtools }: Tab): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const seconds = metrics.find(({ name }) => name === "ThreadTime")?.value;
  if (seconds === undefined)
    throw new Error("This browser does not report its thread time");
  return seconds * 1000;
}
