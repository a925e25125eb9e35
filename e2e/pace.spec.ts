import { expect } from "@playwright/test";
import { test } from "./drivers/learner";

const TEXT = "the cart went past the art fair at the park";

test.beforeEach(({ learner }) => learner.stopTime());

test("at a steady 40 WPM the goal is 40, through a pause, with a marker and a streak", async ({
  learner,
  page,
}) => {
  await learner.openText(TEXT);
  await learner.typeEvery(0.3, TEXT.slice(0, 17));
  await learner.press("Escape");
  await learner.wait(60);
  await learner.press("Enter");
  await learner.typeEvery(0.3, TEXT.slice(17, 30));
  await learner.expectFigures({ "rolling-wpm": 40, "goal-wpm": 40, streak: 5 });
  await expect(page.getByTestId("pace").locator("path").last()).toHaveAttribute(
    "d",
    /^M.*(L.*){5}/,
  );
  await learner.wait(1);
  await expect(learner.text.locator("[data-marker]")).toHaveText(
    TEXT.charAt(33),
  );
});

test("the goal is off in first lessons, and can be fixed or switched off", async ({
  learner,
  page,
}) => {
  const pace = page.getByTestId("pace");
  for (const [route, count] of [
    ["courses/en/home-4", 0],
    ["courses/en/words-1", 1],
    ["levels/1", 1],
  ] as const) {
    await page.goto(`#/${route}`);
    await expect(page.getByText(/^(Lesson (4|59)|Level 1) of/)).toBeVisible();
    await expect(pace).toHaveCount(count);
  }
  await learner.choose("Pace goal", "Fixed");
  await page.getByRole("spinbutton").fill("55");
  await learner.press("Enter");
  await learner.openText(TEXT);
  await learner.expectFigures({ "goal-wpm": 55 });
  await learner.choose("Pace goal", "Off");
  await learner.openText(TEXT);
  await expect(pace).toBeHidden();
});

test("a result has a graph, troubles, advice and a replay; Recharts comes only then", async ({
  learner,
  page,
}) => {
  const scripts: Promise<string>[] = [];
  page.on(
    "response",
    (response) =>
      response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const hasRecharts = async () =>
    (await Promise.all(scripts)).some((script) =>
      script.includes("recharts-wrapper"),
    );
  await learner.openText(TEXT);
  const keys = TEXT.replaceAll("rt", "ert");
  await learner.typeEvery(0.3, keys.slice(0, -1));
  expect(await hasRecharts()).toBe(false);
  await learner.typeEvery(0.3, keys.slice(-1));

  await expect(learner.round).toContainText("You typed “e” for “r” twice");
  await expect(
    page.getByRole("list", { name: "Most missed words" }).getByRole("listitem"),
  ).toHaveText([/^cart/, /^art/]);
  await expect(learner.round).toContainText(/\d+% on goal.*\d+% consistency/);
  await page.clock.resume();
  await expect(page.locator(".recharts-line")).toHaveCount(2);
  await expect(page.locator(".recharts-bar-rectangle path")).toHaveCount(2);
  expect(await hasRecharts()).toBe(true);

  await page.getByRole("button", { name: "Watch the replay" }).click();
  const replay = page.getByRole("group", { name: "Replay" });
  const slider = replay.getByRole("slider");
  await replay.getByRole("button", { name: "Pause the replay" }).click();
  await slider.fill("950");
  await expect(replay.locator("[data-next]")).toHaveText("c");
  await replay.getByLabel("Replay speed").selectOption("4");
  await replay.getByRole("button", { name: "Play the replay" }).click();
  await expect(slider).toHaveValue(String(300 * (keys.length - 1)));

  await page.getByRole("link", { name: "Practise these words" }).click();
  await expect(learner.text).toHaveText("cart cart art art art cart");
});
