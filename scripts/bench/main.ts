import { chromium } from "@playwright/test";
import { launchOptions } from "../chromium";
import { ARCADE_GAMES, arcadeCost } from "./arcade";
import { fallCost } from "./falling";
import { benchLoading } from "./loading";
import { hostApp } from "./host";
import { benchMemory } from "./memory";
import { lyricCosts } from "./lyrics";
import { costOfOne, timeToMark } from "./marking";
import { importOfRows, withHistory } from "./progress";
import { report } from "./report";
import { RUNS, type Stage } from "./stage";
import { benchTyping } from "./typing";

/** Two timings of the same page load differ by up to this much. */
const SAME_TO_WITHIN = 1.15;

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

  const few = await costOfOne(
    stage,
    { classes: 1, pupils: 20, weeks: 4 },
    RUNS,
  );
  for (const [where, school] of [
    ["100 classes", { classes: 100, pupils: 32, weeks: 25 }],
    ["one class", { classes: 1, pupils: 400, weeks: 200 }],
  ] as const) {
    const many = await costOfOne(stage, school, RUNS);
    report(
      `Pasting one result into 80,000 in ${where}, against 80`,
      many.pasting / few.pasting,
      2,
    );
    report(
      "  the heap that it allocates beyond theirs, in MB",
      many.allocated - few.allocated,
      10,
    );
    report("  opening its link", many.link / few.link, 2);
    report(
      "  the heap that its link holds",
      many.heldByLink / few.heldByLink,
      2,
    );
  }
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
  for (const game of ARCADE_GAMES)
    report(
      `The arcade's ${game}: CPU time a frame in play, in ms`,
      await arcadeCost(stage, game),
      2,
    );
}

const PARTS = {
  typing: benchTyping,
  loading: benchLoading,
  memory: benchMemory,
  history: benchHistory,
  marking: benchMarking,
  games: benchGames,
};
const asked = process.argv.slice(2);

const [address, closeHost] = await hostApp();
const browser = await chromium.launch(launchOptions());
try {
  const stage = { browser, address };
  for (const [name, bench] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await bench(stage);
} finally {
  await browser.close();
  closeHost();
}
