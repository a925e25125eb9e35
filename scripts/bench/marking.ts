import type { CDPSession, Page } from "@playwright/test";
import {
  assignmentOf,
  resultOf,
} from "../../src/features/assignments/model/testing/pupil";
import {
  resultHref,
  sealResult,
} from "../../src/features/assignments/model/resultLink";
import { fillGradebook, missingSeal, type School } from "./fullGradebook";
import { median, onDisk, prose, type Stage } from "./stage";

const CLASS = 35;
const KEYSTROKES = 1000;

/** A class's results, week after week, as a form's spreadsheet has them. */
function spreadsheetOf(count: number, address: string): string {
  const text = prose(KEYSTROKES);
  const rows = Array.from({ length: count }, (_, index) => {
    const [week, name] = [Math.floor(index / CLASS), `Pupil ${index % CLASS}`];
    const result = resultOf(
      name,
      assignmentOf(text, { id: `week ${week}`, title: `Week ${week}` }),
    );
    return `2026-03-02 10:00,${name},${address}${resultHref(sealResult(result) ?? "")}`;
  });
  return ["Timestamp,Name,Result", ...rows].join("\n");
}

/** From choosing the file until the grid is in the page, in milliseconds. */
export async function timeToMark(
  stage: Stage,
  count: number,
  tries: number,
): Promise<number> {
  const buffer = Buffer.from(spreadsheetOf(count, stage.address));
  const times: number[] = [];
  while (times.length < tries) {
    const time = await onDisk(async (page) => {
      await page.goto(`${stage.address}#/teach/gradebook`, {
        waitUntil: "networkidle",
      });
      const watch = await page.evaluateHandle(() => ({
        time: new Promise<number>((resolve) => {
          let start = 0;
          addEventListener("change", () => (start = performance.now()), true);
          new MutationObserver(
            () =>
              document.querySelector("tbody td a") &&
              resolve(performance.now() - start),
          ).observe(document.body, {
            childList: true,
            subtree: true,
          });
        }),
      }));
      await page
        .getByLabel("Choose files")
        .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer });
      const taken = await watch.evaluate(({ time }) => time);
      await page
        .getByText(`Added ${count.toLocaleString("en")} results.`)
        .waitFor();
      return taken;
    });
    times.push(time);
  }
  console.log(
    `${count} results: ${times.map((time) => time.toFixed(0)).join(", ")} ms`,
  );
  return median(times);
}

/** Times are in milliseconds, and sizes in megabytes of JS heap. */
export interface CostOfOne {
  /** From a fresh page load until the grid is there. */
  readonly opening: number;
  /** With the gradebook open and the garbage collected. */
  readonly held: number;
  /** From Add results until the grid has it. */
  readonly pasting: number;
  /** All that is allocated meanwhile, garbage included. */
  readonly allocated: number;
  /** From a fresh page load of its link until it can be added. */
  readonly link: number;
  readonly heldByLink: number;
  /** From adding it there until the gradebook has opened with it. */
  readonly onToGrid: number;
}

const MEGABYTE = 1e6;
/** In milliseconds. A gradebook that has just opened is looking for damaged records. */
const SETTLED_WITHIN = 2000;
const ADD_FROM_LINK = "Add to the gradebook";

/** On the page's clock, when it first has a link to this result, or a button with these words. */
function whenShown(page: Page, sought: string): Promise<number> {
  return page.evaluate(
    (text) =>
      new Promise<number>((resolve) => {
        const timer = setInterval(() => {
          const isShown = text.startsWith("#")
            ? document.querySelector(`td a[href^="${text}"]`)
            : [...document.querySelectorAll("button")].some(({ textContent }) =>
                textContent.startsWith(text),
              );
          if (!isShown) return;
          clearInterval(timer);
          resolve(performance.now());
        }, 4);
      }),
    sought,
  );
}

async function timeToGrid(
  page: Page,
  button: string,
  seal: string,
): Promise<number> {
  const start = await page
    .getByRole("button", { name: button })
    .evaluate((element: HTMLElement) => {
      setTimeout(() => element.click());
      return performance.now();
    });
  return (await whenShown(page, resultHref(seal))) - start;
}

async function heapHeld(devtools: CDPSession): Promise<number> {
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / MEGABYTE;
}

interface Allocations {
  readonly selfSize: number;
  readonly children: readonly Allocations[];
}

async function heapAllocated(
  devtools: CDPSession,
  work: () => Promise<unknown>,
): Promise<number> {
  const sizeOf = ({ selfSize, children }: Allocations): number =>
    children.reduce((sum, child) => sum + sizeOf(child), selfSize);
  await devtools.send("HeapProfiler.startSampling", {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await devtools.send("HeapProfiler.stopSampling");
  return sizeOf(profile.head) / MEGABYTE;
}

/** What one more result costs in a school's gradebook. */
export function costOfOne(
  { address }: Stage,
  school: School,
  tries: number,
): Promise<CostOfOne> {
  return onDisk(async (page) => {
    page.setDefaultTimeout(120_000);
    const devtools = await page.context().newCDPSession(page);
    let handedIn = 0;
    async function load(hash: string, sought: string): Promise<number> {
      await page.goto("about:blank");
      await page.goto(address + hash, { waitUntil: "commit" });
      return whenShown(page, sought);
    }
    async function paste(): Promise<() => Promise<number>> {
      const seal = missingSeal(school, handedIn++);
      await page
        .getByLabel("Paste result links")
        .fill(address + resultHref(seal));
      return () => timeToGrid(page, "Add results", seal);
    }

    await load("#/teach/gradebook", "Add results");
    await fillGradebook(page, school);
    const opening = await load("#/teach/gradebook", "#");
    await page.waitForTimeout(SETTLED_WITHIN);
    const held = await heapHeld(devtools);
    const pastes: number[] = [];
    while (pastes.length < tries) pastes.push(await (await paste())());
    const allocated = await heapAllocated(devtools, await paste());

    const links: Pick<CostOfOne, "link" | "heldByLink" | "onToGrid">[] = [];
    while (links.length < tries) {
      const seal = missingSeal(school, handedIn++);
      await page.waitForTimeout(SETTLED_WITHIN);
      links.push({
        link: await load(resultHref(seal), ADD_FROM_LINK),
        heldByLink: await heapHeld(devtools),
        onToGrid: await timeToGrid(page, ADD_FROM_LINK, seal),
      });
    }
    const cost = {
      opening,
      held,
      pasting: median(pastes),
      allocated,
      link: median(links.map(({ link }) => link)),
      heldByLink: median(links.map(({ heldByLink }) => heldByLink)),
      onToGrid: median(links.map(({ onToGrid }) => onToGrid)),
    };
    console.log(
      `${school.classes} × ${school.pupils} pupils × ${school.weeks} weeks:`,
      Object.entries(cost)
        .map(([name, value]) => `${name} ${value.toFixed(1)}`)
        .join(", "),
    );
    return cost;
  });
}
