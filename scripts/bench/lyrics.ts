import { setTimeout as sleep } from "node:timers/promises";
import {
  figure,
  inFreshTab,
  median,
  prose,
  threadMilliseconds,
  type Stage,
} from "./stage";

const [WARM_UP, MEASURED, PRESS_EVERY] = [24, 96, 100];
const PHRASE = 8;
const KEYS = "QWEASDZXC";
const WORDS = prose(800_000).split(/\s+/);

interface Run {
  readonly load: number;
  readonly press: number;
}

function playBook(stage: Stage, steps: number): Promise<Run> {
  const labels = WORDS.slice(0, steps);
  const text = labels
    .map(
      (label, index) => `${label}\n${(index + 1) % PHRASE === 0 ? "\n" : ""}`,
    )
    .join("");
  return inFreshTab(stage, async (tab) => {
    const { page, devtools } = tab;
    await page.goto(`${stage.address}#/lyrics`, { waitUntil: "networkidle" });
    const start = performance.now();
    await page.getByLabel("Open song files").setInputFiles({
      name: "book.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await page.waitForFunction(() => document.querySelector("[data-label]"));
    const load = performance.now() - start;

    await devtools.send("Performance.enable");
    let before = 0;
    for (const [index, label] of labels
      .slice(0, WARM_UP + MEASURED)
      .entries()) {
      if (index === WARM_UP) before = await threadMilliseconds(tab);
      const pad = await page.evaluate<string[]>(
        '[...document.querySelectorAll("[data-label]")].map((key) => key.dataset.label)',
      );
      await page.keyboard.press(`Key${KEYS.charAt(pad.indexOf(label))}`);
      await sleep(PRESS_EVERY);
    }
    const press = ((await threadMilliseconds(tab)) - before) / MEASURED;
    if ((await figure(tab, "attempts")) !== WARM_UP + MEASURED)
      throw new Error("The pad lost a press");
    return { load, press };
  });
}

/** In milliseconds: the time to open a book, and the CPU time of a press in a song and in the book. */
export async function lyricCosts(
  stage: Stage,
  runs: number,
): Promise<Record<"load" | "short" | "long", number>> {
  const [songs, books]: [Run[], Run[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    songs.push(await playBook(stage, 200));
    books.push(await playBook(stage, 100_000));
  }
  return {
    load: median(books.map(({ load }) => load)),
    short: median(songs.map(({ press }) => press)),
    long: median(books.map(({ press }) => press)),
  };
}
