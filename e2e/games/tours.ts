import { expect } from "@playwright/test";
import type { Learner } from "../drivers/learner";
import {
  file,
  holdTheCheer,
  journeyWord,
  LETTERS,
  lettersOf,
  press,
  silence,
} from "./player";

/** Waits for a state's sign to be on the page, and then looks at the state. */
export type Stop = (name: string, sign: string | RegExp) => Promise<void>;
type Tour = (learner: Learner, stop: Stop) => Promise<void>;

/** Holds the clocks, but not the timers of no length that axe runs on. */
export async function holdTheGames(learner: Learner) {
  await learner.stopTime();
  await holdTheCheer(learner.page);
  await learner.page.addInitScript(() => {
    const held = window.setTimeout;
    const atOnce = (wake: () => void) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => wake();
      port2.postMessage(null);
    };
    Object.assign(window, {
      setTimeout: (wake: () => void, delay?: number) =>
        delay ? held(wake, delay) : atOnce(wake),
    });
  });
}

const songs: Tour = async (learner, stop) => {
  const { page } = learner;
  await page.goto("#/lyrics?play=quiet-night-thoughts");
  await stop("ready", "Find the lit piece");
  await press(page, "床 月", LETTERS);
  await stop("wrong press", "Find the lit piece");
  await learner.wait(30);
  await stop("idle", "Still there?");
  await learner.press("Escape");
  await stop("paused", "Carry on");
  await learner.press("Enter");
  await press(page, "前 明 月 光 疑 是 地 上 霜 举 头 望 明 月", LETTERS);
  await press(page, "低 头 思 故 乡", LETTERS);
  await stop("won", "Steps to review");
  await page.goto("#/lyrics?play=arirang&difficulty=translation");
  await stop("by its translation", "Press the pieces");
};

const ownSong: Tour = async (learner, stop) => {
  const { page } = learner;
  await page.goto("#/lyrics?edit=sakura-sakura");
  await stop("editor", "Correct the song");
  await page.goto("#/lyrics");
  await page
    .getByLabel("Open song files")
    .setInputFiles([
      file("night.lrc", "[00:02.00]good night\n[00:04.00]stars"),
      file("night.wav", silence(60)),
    ]);
  await page.getByRole("radio", { name: "In rhythm" }).press("Space");
  await stop("with audio", "50% speed");
  await learner.press("Enter");
  await press(page, "stars", LETTERS);
  await stop("in rhythm", "as the bead");
  await learner.press("Escape");
  await page.getByRole("link", { name: "Back to the song" }).press("Enter");
  await page.getByRole("link", { name: "Tap in times" }).press("Enter");
  await stop("tapping times", "Play the audio");
};

const blitz: Tour = async (learner, stop) => {
  const { page } = learner;
  await page.goto("#/grammar?mode=blitz");
  await stop("running", "score");
  await learner.press("Escape");
  await stop("paused", "Carry on");
  await learner.press("Enter");
  await stop("count-in", "Starting in 3");
  await learner.wait(3);
  await learner.press("Digit1");
  await stop("review", "Next");
  for (let question = 2; question <= 10; question++) {
    await learner.press("Enter");
    await expect(page.locator("[data-verdict]")).toHaveCount(0);
    await learner.wait(10);
    await expect(page.locator("[data-verdict]")).toBeVisible();
  }
  await learner.press("Enter");
  await stop("diagnosis", "What to fix next");
};

const ownQuestions: Tour = async (learner, stop) => {
  await learner.page.goto("#/grammar?ask=She+[wrote]+it.&ask=We+[saw]+it.");
  await stop("ready", "Check");
  await learner.type("wrtoe\n");
  await stop("a typo", "with a typo");
  await learner.type("\nseen\n");
  await stop("wrong", "Not this time");
};

const wordList: Tour = async (learner, stop) => {
  await learner.page.goto("#/garden?words=strawberry");
  await expect(lettersOf(learner.page)).toHaveCount(10);
  await learner.type("st1");
  await learner.wait(50);
  await stop("hinted, near the ground", "buy time");
  await learner.type("\n");
  await stop("an unknown word", "We don’t know");
  await learner.press("Escape");
  await stop("paused", "Carry on");
  await learner.press("Enter");
  await stop("count-in", "Starting in 3");
  await learner.wait(14);
  await stop("lost", "Game over");
  await learner.press("Enter");
  await learner.expectState("playing");
  await learner.type("strawberry");
  await stop("won", "Every word is spelled");
};

const journey: Tour = async (learner, stop) => {
  const { page } = learner;
  const solve = async () => learner.type((await journeyWord(page)).answer);
  await page.goto("#/garden?view=play");
  await stop("taught", "Type or tap");
  await page.goto("#/garden");
  await page.getByRole("button", { name: "Skip them" }).press("Enter");
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  await learner.expectState("playing");
  // After three quick words each, a checkpoint would take the place of the break.
  await learner.wait(11);
  for (let word = 1; word <= 10; word++) {
    await solve();
    if (word === 4) await stop("checkpoint", "Well done!");
    if (word === 10) await stop("break", "Time for a break");
    await learner.expectState("level-complete");
    await learner.wait(1);
    await learner.press("Enter");
  }
  await stop("running", "Solve now");
  await page.goto("#/garden");
  await page.getByRole("radio", { name: "Sword" }).press("Space");
  await page.getByRole("checkbox", { name: "Untimed" }).press("Space");
  await stop("map", "Chapter 3");
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  await learner.expectState("paused");
  await learner.press("Enter");
  await learner.type((await journeyWord(page)).answer[0]!);
  await learner.wait(30);
  await stop("idle, with the sword", "Still there?");
  await page.goto("#/garden?view=log");
  await stop("log", "Level change");
  await page.getByText("Replay", { exact: true }).first().press("Enter");
  await stop("replay", "Words missed or hinted");
};

export const TOURS: Record<string, Tour> = {
  "Lyric Steps": songs,
  "Lyric Steps with a song of one's own": ownSong,
  "Grammar Blitz": blitz,
  "Grammar Blitz with a link's questions": ownQuestions,
  "Word Garden with a link's words": wordList,
  "Word Garden's journey": journey,
};
