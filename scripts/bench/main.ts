import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { preview } from "vite";
import { launchOptions } from "../chromium";
import { coachReadyTimes } from "./coachReady";
import { fallCost } from "./falling";
import { scriptBeforeFirstKey } from "./firstLoad";
import { keystrokeCost, MEASURED_KEYS, type Scene } from "./keystroke";
import { keysLostInABurst } from "./lostKeys";
import { lyricCosts } from "./lyrics";
import { timeToMark } from "./marking";
import { importOfRows, withHistory } from "./progress";
import { median, type Stage } from "./stage";

const RUNS = Number(process.env.BENCH_RUNS ?? 3);

/** Two timings of the same page load differ by up to this much. */
const SAME_TO_WITHIN = 1.15;

const SCENES = {
  bare: {},
  usual: { length: 300 },
  withErrors: { length: 300, wrongKeyEvery: 20 },
  romaji: { length: 300, isRomaji: true },
  short: { length: 300, keyboardAlways: true },
  long: { length: 100_000, keyboardAlways: true },
  late: { length: 100_000, keyboardAlways: true, after: 5000 },
} satisfies Record<string, Scene>;

type SceneName = keyof typeof SCENES;

/** The scenes take turns, so that a busy spell on the machine falls on them all. */
async function measureScenes(
  stage: Stage,
): Promise<(name: SceneName) => number> {
  const samples = new Map<string, number[]>();
  for (let run = 1; run <= RUNS; run++) {
    for (const [name, scene] of Object.entries(SCENES)) {
      const cost = await keystrokeCost(stage, scene);
      samples.set(name, [...(samples.get(name) ?? []), cost]);
      console.log(`run ${run} of ${RUNS}: ${name} ${cost.toFixed(2)} ms a key`);
    }
  }
  return (name) => median(samples.get(name) ?? []);
}

function report(figure: string, value: number, most: number): void {
  const isMet = value <= most;
  if (!isMet) process.exitCode = 1;
  const shown = Number.isInteger(value) ? String(value) : value.toFixed(2);
  console.log(
    `${figure.padEnd(62)}${shown.padStart(7)}  at most ${String(most).padEnd(4)} ${isMet ? "met" : "MISSED"}`,
  );
}

async function benchTyping(stage: Stage): Promise<void> {
  const cost = await measureScenes(stage);
  const firstLoads = [];
  for (const route of ["#/", "#/type?text=fj", "#/test?seconds=30"])
    firstLoads.push(await scriptBeforeFirstKey(stage, route));
  const coach = await coachReadyTimes(stage);
  const lost = await keysLostInABurst(stage);

  console.log(
    `\nChromium ${stage.browser.version()} on ${cpus().length} × ${cpus()[0]?.model}`,
  );
  console.log(
    `Medians of ${RUNS} runs of ${MEASURED_KEYS} keys: ${cost("usual").toFixed(2)} ms a key, and ${cost("bare").toFixed(2)} ms on the bare page\n`,
  );
  report(
    "CPU time a key, against the bare page",
    cost("usual") / cost("bare"),
    2.5,
  );
  report("  with one key in 20 wrong", cost("withErrors") / cost("bare"), 2.5);
  report(
    "  with a keyboard that never fades",
    cost("short") / cost("bare"),
    2.5,
  );
  report(
    "  in romaji, with other spellings",
    cost("romaji") / cost("bare"),
    2.5,
  );
  report(
    "In a 100,000-character text, against a short one",
    cost("long") / cost("short"),
    1.2,
  );
  report(
    "After 5,000 keys, against a short text",
    cost("late") / cost("short"),
    1.2,
  );
  report(
    "Gzipped script before the first key, in KB of 1,000 bytes",
    Math.max(...firstLoads) / 1000,
    120,
  );
  report(
    "Keys lost or reordered in a burst of 1,000, CPU slowed 6 times",
    lost,
    0,
  );
  report(
    "The coach's next text with 10,000 rounds of history, in ms",
    median(coach),
    50,
  );
}

async function benchHistory(stage: Stage): Promise<void> {
  const [few, years, huge] = [
    await withHistory(stage, 100),
    await withHistory(stage, 10_000),
    await withHistory(stage, 100_000),
  ];
  const long = await withHistory(stage, 1000, 2500);
  const [small, large] = [
    await importOfRows(stage, 10_000),
    await importOfRows(stage, 100_000),
  ];
  report(
    "Progress with 10,000 rounds, against 100",
    years.progress / few.progress,
    3,
  );
  report(
    "The typing screen with 100,000 rounds, against none",
    huge.typing,
    SAME_TO_WITHIN,
  );
  report(
    "An import of 100,000 rows, against 10,000",
    large.time / small.time,
    12,
  );
  report("  its longest stall of the page, in ms", large.longestStall, 200);
  console.log(
    `Bytes stored a keystroke, where the aim is 4: ${years.bytesAKey.toFixed(1)} in rounds of 250 keys, and ${long.bytesAKey.toFixed(1)} in rounds of 2,500`,
  );
}

async function benchMarking(stage: Stage): Promise<void> {
  const [one, ten, hundred] = [
    await timeToMark(stage, 35, RUNS),
    await timeToMark(stage, 350, RUNS),
    await timeToMark(stage, 3500, RUNS),
  ];
  report("Marking 35 results of 1,000 keys, in ms", Math.round(one), 1000);
  report("Marking 3,500, against 350", hundred / ten, 12);
}

async function benchGames(stage: Stage): Promise<void> {
  const { load, short, long } = await lyricCosts(stage, RUNS);
  report(
    "Lyric Steps: opening a book of 100,000 steps, in ms",
    Math.round(load),
    1000,
  );
  report(
    `  a press in it, against a short song (${short.toFixed(2)} ms)`,
    long / short,
    1.2,
  );
  const { aFrame, redrawsASecond } = await fallCost(stage);
  report("Word Garden: CPU time a frame while a word falls, in ms", aFrame, 1);
  report("  changes to the page a second", redrawsASecond, 5);
}

const PARTS = {
  typing: benchTyping,
  history: benchHistory,
  marking: benchMarking,
  games: benchGames,
};
const asked = process.argv.slice(2);

const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
const browser = await chromium.launch(launchOptions());
try {
  const stage = { browser, address: server.resolvedUrls?.local[0] ?? "" };
  for (const [name, bench] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await bench(stage);
} finally {
  await browser.close();
  await server.close();
}
