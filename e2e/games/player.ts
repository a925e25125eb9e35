import { expect, type Page } from "@playwright/test";
import "../../src/features/catalog";
import answers from "../../src/features/garden/content/answers.json" with { type: "json" };
import { blankAssignment } from "../../src/features/assignments/model/assignment";
import { assignmentHref } from "../../src/features/assignments/model/assignmentLink";
import type { GameStep } from "../../src/core/games/game";

/* What the specs of the games share. */

export const JOURNEY = answers.split(" ").map((entry) => entry.split("/")[0]!);
export const LETTERS = Array.from("QWEASDZXC", (letter) => `Key${letter}`);

export const lettersOf = (page: Page) =>
  page.getByRole("group", { name: "Letters" }).getByRole("button");
export const keysOf = (page: Page) =>
  page.getByRole("group", { name: "Step pad" }).getByRole("button");

/** Presses steps on the pad: with the keys of these codes, or else with the mouse. */
export async function press(page: Page, labels: string, codes?: string[]) {
  for (const label of labels.split(" ")) {
    await expect(keysOf(page)).toHaveCount(9);
    const pad = await keysOf(page).evaluateAll((keys) =>
      keys.map((key) => key.dataset.label),
    );
    if (codes) await page.keyboard.press(codes[pad.indexOf(label)]!);
    else await keysOf(page).nth(pad.indexOf(label)).click();
  }
}

/** The answer to the journey's word that is on the page. */
export async function journeyWord(page: Page) {
  await expect(page.getByTestId("round")).toHaveAttribute(
    "data-state",
    "playing",
  );
  const title = await page.getByRole("heading", { level: 1 }).textContent();
  const number = Number(/[\d,]+/.exec(title!)![0].replace(",", ""));
  return { number, answer: JOURNEY[number - 1]! };
}

export const TWO_QUESTIONS: GameStep = {
  kind: "grammar",
  source: "blitz",
  clusters: [],
  text: "",
  seconds: 10,
  content: {
    game: "grammar",
    seed: 0,
    mode: "blitz",
    seconds: 10,
    spares: [],
    wrongs: [],
    questions: [
      { before: "She ", after: " it.", answers: ["wrote"], wrong: "writed" },
      { before: "We ", after: " it.", answers: ["saw"], wrong: "seen" },
    ],
  },
};

/** An assignment of one step. Each number is another assignment. */
export function linkTo(step: GameStep, number = 0) {
  const assignment = { ...blankAssignment(`set${number}`), steps: [step] };
  return assignmentHref(assignment) as string;
}

/** The next word follows when a solved one's animation ends, which no test clock holds. */
export function holdTheCheer(page: Page) {
  return page.addInitScript(() =>
    addEventListener("animationend", (end) => end.stopPropagation(), true),
  );
}

/** Hands in a finished assignment, and opens the gradebook with it. */
export async function handIn(page: Page) {
  await page.getByRole("button", { name: "Finish", exact: true }).click();
  await page.getByLabel("Your name").fill("Ana");
  await page.getByRole("button", { name: "Hand in" }).click();
  await page.goto(await page.getByLabel("Result link").inputValue());
  await page.getByRole("button", { name: "Add to the gradebook" }).click();
}

export const file = (name: string, text: string | Buffer) => ({
  name,
  mimeType: name.endsWith(".wav") ? "audio/wav" : "text/plain",
  buffer: Buffer.from(text),
});

export function silence(seconds: number) {
  const [rate, wave] = [8000, Buffer.alloc(44 + 8000 * seconds, 128)];
  wave.write("RIFF....WAVEfmt ");
  [
    [4, wave.length - 8],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, rate],
    [32, 0x80001],
    [40, wave.length - 44],
  ].forEach(([at, value]) => wave.writeUInt32LE(value!, at));
  wave.write("data", 36);
  return wave;
}
