import { expect, type Page } from "@playwright/test";
import { assignmentOf } from "../src/features/assignments/model/testing/pupil";
import { test } from "./drivers/learner";
import { linkTo } from "./drivers/school";

const PAPER = {
  light: "rgb(248, 243, 232)",
  dark: "rgb(27, 25, 22)",
  contrast: "rgb(0, 0, 0)",
};

function expectPaper(page: Page, colour: string) {
  return expect(page.locator("html")).toHaveCSS("background-color", colour);
}

test("the theme is the system's until one is chosen, and the choice is kept", async ({
  learner,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("");
  await expectPaper(page, PAPER.dark);
  await page.emulateMedia({ contrast: "more" });
  await expectPaper(page, PAPER.contrast);
  await learner.choose("Theme", "Light");
  await page.reload();
  await expectPaper(page, PAPER.light);
});

test("the rule and pause on blur are settings, and a link's own win @quick", async ({
  learner,
}) => {
  await learner.choose("Rule for wrong keys", "Free");
  await learner.choose("Pause when I click away", "Keep going");
  for (const [options, next, state] of [
    ["", "b", "playing"],
    ["&rule=strict&blur=pause", "a", "paused"],
  ] as const) {
    await learner.openText("abc", options);
    await learner.type("x");
    await expect(learner.nextCharacter).toHaveText(next);
    await learner.round.locator("textarea").blur();
    await learner.expectState(state);
  }
});

for (const size of ["Small", "Medium", "Large"]) {
  test(`${size} text, figures and keyboard fit a school laptop`, async ({
    learner,
    page,
  }) => {
    await learner.choose("Text size", size);
    await page.goto("#/courses/en/words-1");
    await expect(learner.nextCharacter).toHaveCSS(
      "font-size",
      { Small: "22.4px", Medium: "28.8px", Large: "36.8px" }[size]!,
    );
    await expect(page.getByTestId("keyboard")).toBeInViewport({ ratio: 1 });
    expect(
      await page.evaluate(() => document.documentElement.scrollHeight),
    ).toBeLessThanOrEqual(768);
  });
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 1280, height: 720 },
])
  test(`the keyboard is about as wide as the text at ${viewport.width} px, with nothing to scroll`, async ({
    learner,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const route of [
      "#/",
      "#/courses/en/words-1",
      linkTo(assignmentOf("Big bears bump by the brook.")),
    ]) {
      await page.goto("about:blank");
      await page.goto(route);
      const keys = (await page.getByTestId("keys").boundingBox())!;
      const text = (await learner.text.boundingBox())!;
      expect(keys.width / text.width).toBeGreaterThan(0.9);
      expect(
        await page.evaluate(() => document.documentElement.scrollHeight),
      ).toBeLessThanOrEqual(viewport.height);
    }
  });

test("the hands take the chosen skin tone", async ({ learner, page }) => {
  const skin = page.locator("[data-hand=left]");
  await learner.openText("fj");
  await expect(skin).toHaveCSS("fill", "rgb(232, 227, 218)");
  await learner.choose("Skin tone of the hands", "Brown");
  await learner.openText("fj");
  await page.reload();
  await expect(skin).toHaveCSS("fill", "rgb(152, 94, 53)");
});

test("the keyboard fades as a key is learned, in later rounds too, and returns on a hesitation", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  await learner.openText("f".repeat(99));
  const cue = page.getByTestId("next-keys");
  await learner.type("f".repeat(10));
  await expect(cue).toHaveCSS("opacity", "0.5");
  await learner.type("f".repeat(10));
  await expect(cue).toBeEmpty();
  await expect(page.getByTestId("keys")).toHaveCSS("opacity", "0.25");
  await learner.wait(2);
  await expect(cue).toHaveText("f");
  await expect(page.getByTestId("keys")).toHaveCSS("opacity", "1");

  await page.reload();
  await learner.expectState("playing");
  await expect(async () => {
    await learner.press("Tab");
    await learner.press("Enter");
    await learner.type("f");
    expect(
      await page.getByTestId("keys").evaluate(({ style }) => style.opacity),
    ).toBe("0.25");
  }).toPass({ intervals: [500, 1000, 2000], timeout: 8000 });
});

test("the page around a round fades only while its clock runs", async ({
  learner,
  page,
}) => {
  const top = page.getByRole("banner");
  await learner.openText("fjfj");
  await expect(top).toHaveCSS("opacity", "1");
  await learner.type("f");
  await expect(top).not.toHaveCSS("opacity", "1");
  await learner.press("Escape");
  await expect(top).toHaveCSS("opacity", "1");
  await learner.press("Enter");
  await learner.type("j");
  await expect(top).not.toHaveCSS("opacity", "1");
  await page.goto("#/settings");
  await expect(top).toHaveCSS("opacity", "1");
});

test("the keyboard flashes a wrong key, and can be hidden without pausing", async ({
  learner,
  page,
}) => {
  await learner.openText("fj");
  await learner.type("k");
  await expect(page.getByTestId("wrong-key")).toHaveText("k");
  await page.getByRole("button", { name: "Hide the keyboard" }).click();
  await expect(page.getByTestId("keyboard")).toBeHidden();
  await expect(learner.round).toHaveAttribute("data-clock", "running");
});

test("there is no sound until it is asked for", async ({ learner, page }) => {
  await page.addInitScript(() => {
    const tones: number[] = [];
    OscillatorNode.prototype.start = function () {
      tones.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => undefined;
    Object.assign(window, { tones });
  });
  const tones = () => page.evaluate(() => Reflect.get(window, "tones"));
  await learner.openText("abc");
  await learner.type("ax");
  expect(await tones()).toEqual([]);
  await learner.choose("Sound", "On");
  await learner.openText("abc");
  await learner.type("ax");
  await expect.poll(tones).toEqual([880, 165]);
});

test("a gliding caret comes to rest on the next character", async ({
  learner,
}) => {
  await learner.choose("Caret", "Glides");
  await learner.openText("abc def");
  await learner.type("abc d");
  const caret = learner.text.locator(":scope > div > div > span").last();
  const { x } = (await learner.nextCharacter.boundingBox())!;
  await expect
    .poll(async () => (await caret.boundingBox())?.x)
    .toBeCloseTo(x, 0);
});
