import { expect, type Page } from "@playwright/test";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";

test("every state of a typing round", async ({ learner, page }) => {
  await page.clock.install();
  await page.goto("#/");
  await learner.expectState("playing");
  await audit(page, "welcome");
  await page.goto("#/test?words=50");
  await learner.type(`${(await learner.shownText()).slice(0, 150)}### `);
  await audit(page, "running, with slips");

  await learner.openText("aaaa ".repeat(30), "&title=Known");
  await learner.type("aaaa ".repeat(20));
  await audit(page, "running, with the keyboard faded");
  await page.clock.fastForward(31_000);
  await learner.expectState("idle");
  await audit(page, "idle");
  await learner.type("aaaa ".repeat(10));
  await page.getByText("All figures").click();
  await audit(page, "result");
  await page.goto("#/test?words=10");
  await learner.typeShownText();
  await page.getByRole("button", { name: "Certificate" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await audit(page, "certificate");
  for (const route of [
    "dictation",
    "type?text=%C3%A9&layout=de",
    "type?rule=x",
  ]) {
    await page.goto(`#/${route}`);
    await page.locator("[data-next], [role=alert]").first().waitFor();
    await audit(page, route);
  }
});

test("the dyslexia font and wide spacing keep every line inside its box", async ({
  learner,
  page,
}) => {
  await learner.choose("Font", "OpenDyslexic");
  await learner.choose("Spacing", "Wide");
  await audit(page, "settings");
  await learner.openText("Wm mmmm WWW ill lit ".repeat(15));
  await expect(learner.nextCharacter).toHaveCSS("font-family", /^OpenDyslexic/);
  await expect(learner.nextCharacter).not.toHaveCSS("letter-spacing", "normal");
  await page.evaluate(() => document.fonts.load("1em OpenDyslexic"));
  const fullness = () =>
    learner.text.locator("[dir]").evaluateAll((lines) =>
      lines.slice(0, -1).map((line) => {
        const { left, width } = line.getBoundingClientRect();
        return (
          (line.lastElementChild!.getBoundingClientRect().right - left) / width
        );
      }),
    );
  await expect
    .poll(async () => Math.max(...(await fullness())))
    .toBeLessThanOrEqual(1);
  expect(Math.min(...(await fullness()))).toBeGreaterThan(0.75);
  await audit(page, "typing");

  // A reader's own spacing, as WCAG's rule on text spacing has it.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      "* { letter-spacing: 0.2em !important; word-spacing: 0.5em !important }",
    );
    document.adoptedStyleSheets = [sheet];
  });
  await expect
    .poll(async () => Math.max(...(await fullness())))
    .toBeLessThanOrEqual(1);
});

async function tabTo(page: Page, name: RegExp, key = "Tab") {
  const focused = page.locator(":focus");
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    if (!name.test((await focused.allInnerTexts()).join())) continue;
    await expect(focused).toHaveCSS("outline-style", "solid");
    await expect(focused).toBeInViewport();
    return page.keyboard.press("Enter");
  }
  throw new Error(`${key} never reaches ${name}`);
}

test.describe("at 200% zoom in forced colours", () => {
  test.use({ viewport: { width: 683, height: 384 }, forcedColors: "active" });

  test("a beginner passes a lesson and finds it in Progress, by keyboard alone", async ({
    learner,
    page,
  }) => {
    await page.goto("#/");
    await learner.expectState("playing");
    await tabTo(page, /Start the course/);
    await learner.expectState("intro");
    await learner.press("Enter");
    const text = await learner.shownText();
    await expect(learner.nextCharacter).toBeInViewport();
    await expect(learner.nextCharacter).toHaveCSS("outline-style", "solid");
    const colourOf = (part: string) =>
      page
        .getByTestId(part)
        .locator("span")
        .first()
        .evaluate((cap) => getComputedStyle(cap).backgroundColor);
    expect(await colourOf("next-keys")).not.toBe(await colourOf("keys"));
    await learner.type(text);
    await expect(
      page.getByRole("heading", { name: "Lesson 1 passed" }),
    ).toBeInViewport();
    await tabTo(page, /^Progress/, "Shift+Tab");
    await learner.expectFigures({ rounds: 1 }, page.getByTestId("totals"));
  });
});
