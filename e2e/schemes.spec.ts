import { expect, type Page } from "@playwright/test";
import { test } from "./drivers/learner";

const keysShown = async (page: Page) =>
  (await page.getByTestId("keys-of-sign").allTextContents()).join("");

test("native text lights up as its keys are done, and the keys follow the learner's spelling @quick", async ({
  learner,
  page,
}) => {
  await learner.openText("しおとつき", "&scheme=romaji");
  await expect(learner.text).toContainText("しおとつきshiototsuki");
  await expect(learner.text).toContainText("Speed counts keys");
  await learner.type("sio");
  await expect(learner.text).toContainText("しおとつきsiototsuki");
  await expect(learner.text.locator("[data-lit]")).toHaveText(["し", "お"]);
  await learner.type("toztuki");
  await learner.expectFigures({ attempts: 10, errors: 1 });

  await learner.expectTotals({ rounds: 1, attempts: 10 });
  await page
    .getByRole("link", { name: /Typing practice/ })
    .last()
    .click();
  await page.getByRole("button", { name: "Watch the replay" }).click();
  await expect(page.getByRole("group", { name: "Replay" })).toContainText(
    "しおとつきsiototuki",
  );
});

test("what an input method writes is not scored, and a notice says to turn it off", async ({
  learner,
  page,
}) => {
  await learner.openText("việt", "&scheme=telex");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "vi",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await expect(learner.round).toContainText(
    "Turn off your Vietnamese input method",
  );
  await devtools.send("Input.insertText", { text: "vi" });
  await page.keyboard.insertText("việt");
  await expect(learner.round).toHaveAttribute("data-clock", "waiting");
  await learner.type("vie");
  await expect(learner.round).not.toContainText("Turn off");
  await learner.type("ejt");
  await learner.expectFigures({ attempts: 6, errors: 0 });
});

test("InScript goes by place on a French computer, with Devanagari caps and its own font alone", async ({
  learner,
  page,
}) => {
  const fonts: string[] = [];
  page.on("request", (request) =>
    fonts.push(...(request.url().match(/noto-sans-[a-z]+/) ?? [])),
  );
  await learner.openText("मौज घर", "&scheme=inscript");
  await expect(page.getByTestId("next-keys")).toContainText("म");
  const devtools = await page.context().newCDPSession(page);
  for (const [key, code] of [
    ["c", "KeyC"],
    ["a", "KeyQ"],
    ["p", "KeyP"],
  ])
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      code,
    });
  await expect
    .poll(() => [...new Set(fonts)])
    .toEqual(["noto-sans-devanagari"]);
  await learner.type(" Ij");
  await learner.expectFigures({ attempts: 6, errors: 0 });
});

test("what a scheme cannot convert is named", async ({ learner, page }) => {
  await learner.openText("猫です", "&scheme=romaji");
  await expect(page.getByRole("alert")).toContainText("no keys for 猫");
  await page.goto("#/type?text=日本&scheme=romaji");
  await expect(page.getByRole("alert")).toContainText(
    "nothing to type. Romaji has no keys for 日 本",
  );
});

test("a long text in a scheme keeps its place over a reload", async ({
  learner,
  page,
}) => {
  await learner.openText(
    `しちつ${"あいうえお。".repeat(100)}`,
    "&scheme=romaji",
  );
  await learner.type("sitit");
  await learner.press("Escape");
  await page.getByRole("button", { name: "Finish for now" }).click();
  await expect(page.getByRole("button", { name: "Hand in" })).toBeVisible();
  await page.reload();
  await expect.poll(() => keysShown(page)).toMatch(/^tsuaiueo\./);
});

test("a lesson has glosses, earns stars, and is where the start page leads back to", async ({
  learner,
  page,
}) => {
  await page.goto("#/courses");
  await page.getByRole("link", { name: "Chinese in pinyin" }).click();
  await expect(
    page.getByRole("heading", { name: "Chinese in pinyin" }),
  ).toBeVisible();
  await page.getByRole("link", { name: "Start" }).click();
  await expect(learner.nextCharacter).toBeVisible();
  const keys = await keysShown(page);
  await learner.type(keys.slice(0, -1));
  await expect(page.getByTestId("gloss")).toHaveText(/[a-z]/i);
  await learner.type(keys.slice(-1));
  await expect(
    page.getByRole("heading", { name: "Lesson 1 passed" }),
  ).toBeVisible();
  await page.goto("#/");
  await expect(page.getByText("Chinese in pinyin · Lesson 2 of")).toBeVisible();
});

test("a teacher corrects a reading, sets a layout too, and marks what comes back", async ({
  learner,
  page,
}) => {
  await page.goto("#/teach");
  await page
    .getByRole("button", { name: "Pinyin, romaji, Telex, InScript or Hangul" })
    .click();
  await page.getByLabel("Text to type").fill("行，去");
  await expect(page.getByLabel("Reading of 行")).toHaveValue("xing");
  await page.getByLabel("Reading of 行").fill("háng");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Text to type")).toHaveValue("行[hang]，去");
  await page.getByLabel("Only the keys shown").check();

  await page.getByRole("button", { name: "Another layout" }).click();
  const second = page.getByRole("group", { name: "Step 2" });
  await second.getByLabel("Layout", { exact: true }).selectOption("ru");
  await second.getByLabel("Text to type").fill("да");
  await page.getByRole("button", { name: "Preview the next step" }).click();
  await expect(page.getByTestId("next-keys")).toHaveText("д");

  await page.goto(await page.getByLabel("Assignment link").inputValue());
  await learner.expectState("playing");
  await page.keyboard.type("hang,qvu", { delay: 80 });
  await learner.expectFigures({ attempts: 8, errors: 1 });
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(learner.text).toHaveText("да");
  await learner.type("lf");
  await page.getByRole("button", { name: "Finish" }).click();
  await page.getByLabel("Your name").fill("Mei");
  await page.getByRole("button", { name: "Hand in" }).click();

  await page.goto(await page.getByLabel("Result link").inputValue());
  await learner.expectFigures(
    { attempts: 10, errors: 1 },
    page.getByRole("main"),
  );
  await expect(page.getByText("Look closer")).toHaveCount(0);
  await page.getByRole("button", { name: "Watch the replay" }).click();
  await expect(page.getByRole("group", { name: "Replay" })).toContainText(
    "行，去hang,qu",
  );
});
