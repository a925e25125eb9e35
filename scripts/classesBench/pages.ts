import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileIn } from "../../src/server/school/database/open";
import { report } from "../bench/report";
import { inFreshTab, median, onDisk, type Stage } from "../bench/stage";
import { copyClass } from "./copies";
import { CLASS_SIZE, classWith } from "./rounds";
import type { Campus } from "./server";

const [A_WEEK, A_YEAR] = [50, 2000];
const CLASSES = 100;
const LOADS = 9;
/** What is in the page once each tab is drawn. */
const TABS = {
  live: '[data-testid="pupil"]',
  work: "tbody td a",
  reports: "tbody td",
};

type Timings = Record<string, number>;

/** From asking for the page until its tab is drawn, by the page's own clock. The classes take turns. */
async function timeTabs(
  stage: Stage,
  { teacher }: Campus,
  classes: readonly string[],
): Promise<Timings[]> {
  const { secret } = await teacher.ask("pair", {});
  return inFreshTab(stage, async ({ page }) => {
    await page.goto(`${stage.address}#/pair/${secret}`);
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "New class" }).waitFor();
    const times = classes.map((): Timings => ({}));
    for (const [view, drawn] of Object.entries(TABS)) {
      const samples = classes.map((): number[] => []);
      for (let load = 0; load <= LOADS; load++)
        for (const [at, id] of classes.entries()) {
          await page.goto("about:blank");
          await page.goto(
            `${stage.address}#/teach/classes/${id}?view=${view}`,
            { waitUntil: "commit" },
          );
          const time = await page.waitForFunction(
            (selector) => document.querySelector(selector) && performance.now(),
            drawn,
          );
          if (load > 0) samples[at]?.push(Number(await time.jsonValue()));
        }
      times.forEach((own, at) => (own[view] = median(samples[at] ?? [])));
    }
    return times;
  });
}

/** The server's own part, in milliseconds. */
async function timeRequests(
  { teacher }: Campus,
  group: string,
): Promise<string> {
  async function timed(ask: () => Promise<unknown>): Promise<string> {
    const times: number[] = [];
    while (times.length < 2 * LOADS) {
      const start = performance.now();
      await ask();
      times.push(performance.now() - start);
    }
    return median(times).toFixed(1);
  }
  return `the class ${await timed(() => teacher.page(group))} ms, its grid ${await timed(() => teacher.ask("work", { class: group, columns: 12 }))} ms`;
}

function compare(
  figure: string,
  one: Timings = {},
  other: Timings = {},
  most: number,
): void {
  for (const [view, time] of Object.entries(one))
    report(
      `${figure}: ${view} (${time.toFixed(0)} ms)`,
      time / (other[view] ?? NaN),
      most,
    );
}

/** From opening a card until the lesson has taken a key, by the page's own clock. */
function timeSignIn(address: string, card: string): Promise<number> {
  return onDisk(async (page) => {
    await page.goto(`${address}#/card/${card}`, { waitUntil: "commit" });
    await page.waitForFunction(() =>
      document.querySelector("main [data-primary]"),
    );
    await page.keyboard.press("Enter");
    await page.waitForFunction(() =>
      document.querySelector('[data-state="intro"]'),
    );
    await page.keyboard.type("fj ");
    await page.waitForFunction(() =>
      document.querySelector('[data-state="playing"]'),
    );
    await page.keyboard.press("f");
    const time = await page.waitForFunction(
      () =>
        document.querySelector('[data-clock="running"]') && performance.now(),
    );
    return Number(await time.jsonValue());
  });
}

export async function benchPages(stage: Stage, campus: Campus): Promise<void> {
  const { teacher, browser, data } = campus;
  const [none, week] = [
    await classWith(teacher, 0, browser),
    await classWith(teacher, A_WEEK, browser),
  ];
  const sizeBefore = statSync(fileIn(data)).size;
  const year = await classWith(teacher, A_YEAR, browser);
  const aRound =
    (statSync(fileIn(data)).size - sizeBefore) / (CLASS_SIZE * A_YEAR);
  console.log(`A round takes ${aRound.toFixed(0)} bytes of the database`);

  const [fresh, seasoned]: [number[], number[]] = [[], []];
  for (let at = 0; at < LOADS; at++) {
    fresh.push(await timeSignIn(stage.address, none.cards[at] ?? ""));
    seasoned.push(await timeSignIn(stage.address, year.cards[at] ?? ""));
  }
  report(
    `Sign-in to first key, 2,000 rounds against none (${median(fresh).toFixed(0)} ms)`,
    median(seasoned) / median(fresh),
    1.5,
  );

  const [ofWeek, ofYear] = await timeTabs(stage, campus, [week.id, year.id]);
  console.log(
    `Requests with a week's work: ${await timeRequests(campus, week.id)}`,
  );
  console.log(`Requests with a year's: ${await timeRequests(campus, year.id)}`);
  compare("A year's work, against a week's", ofYear, ofWeek, 2);

  copyClass(data, year.id, CLASSES - 1);
  // The server closed its idle connections meanwhile, and this process has yet to hear.
  await sleep(1000);
  console.log(
    `${CLASSES} classes take ${(statSync(fileIn(data)).size / 1e9).toFixed(1)} GB`,
  );
  const [amongMany] = await timeTabs(stage, campus, [year.id]);
  console.log(`Requests among them: ${await timeRequests(campus, year.id)}`);
  compare(`Among ${CLASSES} such classes, against one`, amongMany, ofYear, 1.5);
}
