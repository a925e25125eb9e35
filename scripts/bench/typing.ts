import { cpus } from "node:os";
import { coachReadyTimes } from "./coachReady";
import { keystrokeCost, MEASURED_KEYS, type Scene } from "./keystroke";
import { keysLostInABurst } from "./lostKeys";
import { report } from "./report";
import { median, RUNS, type Stage } from "./stage";

const SCENES = {
  bare: {},
  usual: { length: 300 },
  withErrors: { length: 300, wrongKeyEvery: 20 },
  romaji: { length: 300, isRomaji: true },
  plainCode: { length: 300, code: "plain" },
  colouredCode: { length: 300, code: "coloured" },
  split: { length: 300, keyboardAlways: true, board: "split42" },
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

/** Against the bare page. */
const MOST_A_KEY = 2.3;

export async function benchTyping(stage: Stage): Promise<void> {
  const cost = await measureScenes(stage);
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
    MOST_A_KEY,
  );
  report(
    "  with one key in 20 wrong",
    cost("withErrors") / cost("bare"),
    MOST_A_KEY,
  );
  report(
    "  with a keyboard that never fades",
    cost("short") / cost("bare"),
    MOST_A_KEY,
  );
  report(
    "  in romaji, with other spellings",
    cost("romaji") / cost("bare"),
    MOST_A_KEY,
  );
  report(
    "In coloured code, against plain",
    cost("colouredCode") / cost("plainCode"),
    1.1,
  );
  report(
    "On a split keyboard, against ANSI",
    cost("split") / cost("short"),
    1.1,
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
