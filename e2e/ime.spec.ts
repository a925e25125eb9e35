import { expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { audit } from "./drivers/audit";
import { downloaded, test, type Learner } from "./drivers/learner";

async function inputMethodOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const commit = (text: string) => devtools.send("Input.insertText", { text });
  const press = (key: string) =>
    devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code: key,
      windowsVirtualKeyCode: 229,
    });
  return { compose, commit, press };
}

async function shown(learner: Learner) {
  await expect(learner.text).toHaveText(/\S/);
  return (await learner.text.textContent()) ?? "";
}

test("Chinese counts what is committed, in characters a minute, apart from words a minute", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await page.goto("#/test?seconds=10&language=zh&seed=a&punctuation=on");
  const text = (await shown(learner)).replaceAll(" ", "");
  const { compose, commit, press } = await inputMethodOn(page);
  await compose("wo men");
  await expect(page.getByTestId("draft")).toHaveText("wo men");
  await expect(learner.round).toHaveAttribute("data-clock", "running");
  await press("Escape");
  await compose("");
  await compose("ni");
  await commit(text.slice(0, 8));
  await learner.press("Space");
  await compose("da");
  await commit("龘");
  await expect(learner.text.locator("[data-wrong]")).toHaveCount(1);
  await learner.press("Backspace");
  await commit(text.slice(8, 12));
  await compose("hai mei");

  // The candidates open at the field.
  const field = (await page.getByLabel("Type here").boundingBox())!;
  const draft = (await page.getByTestId("draft").boundingBox())!;
  const current = (await learner.text.locator("[data-current]").boundingBox())!;
  expect(Math.abs(draft.x - current.x)).toBeLessThan(3);
  expect(Math.abs(field.x - draft.x - draft.width)).toBeLessThan(3);
  expect(Math.abs(field.y - current.y - current.height)).toBeLessThan(3);

  await learner.wait(10);
  await learner.press("Enter");
  await learner.expectState("level-complete");
  const figures = { cpm: 72, attempts: 13, errors: 1 };
  await learner.expectFigures(figures);
  await expect(learner.round).toContainText("your first best");
  await page.getByRole("button", { name: "Certificate" }).click();
  await expect(page.getByRole("dialog")).toContainText(
    "72 characters a minute",
  );
  await learner.press("Escape");

  await page.clock.resume();
  await learner.expectTotals({ rounds: 1, attempts: 0, "active-ms": 10_000 });
  await page.goto("#/progress");
  await expect(
    page.getByRole("heading", { name: "Chinese, in characters a minute" }),
  ).toBeVisible();
  await audit(page, "Progress in characters a minute");
  const csv = readFileSync(await downloaded(page, "Download CSV"), "utf8");
  expect(csv).toMatch(/,Characters a minute\r?\n.*,timed-out,,.*,72\s*$/);
  await page.getByRole("link", { name: /^Best: Chinese/ }).click();
  await learner.expectFigures(figures, page.getByRole("main"));
  await expect(page.getByRole("button", { name: "Certificate" })).toBeVisible();
});

test("Korean is committed a syllable at a time, with its spaces", async ({
  learner,
  page,
}) => {
  await page.goto("#/courses/hangul");
  await page.getByRole("link", { name: "Test with your input method" }).click();
  await expect(page).toHaveURL(/language=ko/);
  await page.goto("#/test?words=4&language=ko&seed=a");
  await expect(learner.text).toHaveText(/^\S+ \S+ \S+ \S+$/);
  const text = await shown(learner);
  const { compose, commit, press } = await inputMethodOn(page);
  // A Mac commits the letter that Backspace is about to rub out.
  await compose("ㅋ");
  await press("Backspace");
  await commit("ㅋ");
  await learner.press("Backspace");
  for (const character of text) {
    if (character === " ") {
      await learner.press("Space");
      continue;
    }
    await compose("ㅎ");
    await compose(character);
    await commit(character);
  }
  await learner.expectState("level-complete");
  await learner.expectFigures({ attempts: text.length, errors: 0 });
});

test("a Korean keyboard that rewrites without composing makes no errors", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=1&language=ko&seed=a");
  const text = await shown(learner);
  const [initial = "", vowel = ""] = text.normalize("NFD");
  const letter = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ".charAt(
    initial.charCodeAt(0) - 0x1100,
  );
  for (const stage of [letter, (initial + vowel).normalize()]) {
    await page.keyboard.insertText(stage);
    await learner.press("Backspace");
  }
  await page.keyboard.insertText(text);
  await learner.expectFigures({ errors: 0 });
});

test("with the input method off it says so, and leaving drops a composition", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=5&language=ja&seed=a");
  const text = (await shown(learner)).replaceAll(" ", "");
  await learner.type("watashi ha.");
  await expect(page.getByRole("alert")).toContainText("seems to be off");
  await expect(learner.round).toHaveAttribute("data-clock", "waiting");
  await audit(page, "A test through an input method");
  const { compose, commit } = await inputMethodOn(page);
  await compose("わた");
  await expect(page.getByText("seems to be off")).toBeHidden();
  await page.getByLabel("Type here").blur();
  await learner.expectState("paused");
  await page.getByRole("button", { name: "Carry on" }).click();
  await compose("あ");
  await commit(text);
  await learner.expectFigures({ attempts: text.length, errors: 0 });
});

test("two-set shows jamo on the keys, and its syllables as they form", async ({
  learner,
  page,
}) => {
  await learner.openText("하나 닭", "&scheme=hangul");
  await expect(page.getByTestId("next-keys")).toContainText("ㅎ");
  const { compose } = await inputMethodOn(page);
  await compose("ㅎ");
  await expect(
    page.getByText("Turn off your Korean input method"),
  ).toBeVisible();
  await compose("");
  const stages = ["ㅎ", "하", "한", "하나", "", "ㄷ", "다", "달"];
  for (const [index, key] of [..."gksk ekf"].entries()) {
    await learner.type(key);
    await expect(page.getByTestId("formed")).toHaveText(stages[index]!);
  }
  await audit(page, "Korean two-set");
  await learner.type("r");
  await learner.expectFigures({ attempts: 9, errors: 0 });
});

test("a teacher sets it as a step, and the gradebook has its characters a minute", async ({
  learner,
  page,
}) => {
  await page.goto("#/teach");
  await page.getByRole("button", { name: "Input method" }).click();
  const step = page.getByRole("group", { name: "Step 1" });
  await step
    .getByRole("combobox", { name: "Language typed" })
    .selectOption("ja");
  await step.getByLabel("Length of the test").selectOption("30 seconds");
  const sample = page
    .getByRole("group", { name: "Preview" })
    .locator("p[lang=ja]");
  await expect(sample).toHaveText(/\S/);
  const opening = (await sample.innerText()).replaceAll(" ", "").slice(0, 20);
  await audit(page, "A step through an input method");
  const link = await page.getByLabel("Assignment link").inputValue();

  await learner.stopTime();
  await page.goto(link);
  await shown(learner);
  const { compose, commit } = await inputMethodOn(page);
  await expect(page.getByLabel("Type here")).toBeFocused();
  await compose("あ");
  await expect(learner.round).toHaveAttribute("data-clock", "running");
  await learner.wait(10);
  await commit(opening);
  await learner.wait(22);
  await learner.expectFigures({ cpm: 40, errors: 0 });
  await page.locator("main [data-primary]").first().click();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("button", { name: "Hand in" }).click();
  const result = await page.getByLabel("Result link").inputValue();

  await page.goto("#/teach/gradebook");
  await page.getByLabel("Paste result links").fill(result);
  await page.getByRole("button", { name: "Add results" }).click();
  const cell = page.getByRole("link", { name: /40 CPM · 100%/ });
  await expect(cell).toBeVisible();
  const csv = readFileSync(await downloaded(page, "Download CSV"), "utf8");
  expect(csv).toMatch(/,Characters a minute\r?\n.*,,100(\.0)?,,40\s*$/);
  await cell.click();
  await expect(page.locator('[data-stat="cpm"]').first()).toHaveText("40");
});
