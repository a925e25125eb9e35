import { expect, type Locator } from "@playwright/test";
import { audit } from "./drivers/audit";
import { test, type Learner } from "./drivers/learner";
import { command } from "./drivers/palette";

const WORDS = "some rather ordinary words ";
const HEBREW = "שלום עולם גדול ויפה ";

const boxOf = async (part: Locator) => (await part.boundingBox())!;

/** How far along the text's box the next character starts. */
async function expectCaretAt(learner: Learner, share: number) {
  await expect
    .poll(async () => {
      const box = await boxOf(learner.text);
      const { x, width } = await boxOf(learner.nextCharacter);
      const start = share < 0.5 ? x : x + width;
      return Math.abs(start - box.x - share * box.width);
    })
    .toBeLessThan(1);
}

test("Settings previews each choice, and keeps it", async ({
  learner,
  page,
}) => {
  await learner.choose("Caret shape", "Block");
  const preview = page.getByRole("img", { name: "Preview of a round" });
  const next = preview.locator("[data-next]");
  await expect(next).toHaveCSS("background-color", "rgb(143, 84, 0)");
  const [before, { y }] = [await boxOf(preview), await boxOf(next)];
  await learner.choose("Lines of text", "One scrolling line");
  await expect(preview.getByText("WPM")).toBeVisible();
  await page.getByLabel("Live speed").uncheck();
  await expect(preview.getByText("WPM")).toBeHidden();
  const after = await boxOf(preview);
  expect((await boxOf(next)).y - after.y).toBeGreaterThan(y - before.y + 20);
  expect(after.height).toBe(before.height);
  await audit(page, "the preview");

  await page.reload();
  await expect(page.getByLabel("Live speed")).not.toBeChecked();
  await learner.openText(WORDS.repeat(5));
  await learner.type("some r");
  await expectCaretAt(learner, 1 / 3);
  await audit(page, "a block on one line");
});

test("each live figure can be hidden alone, and a result still has them", async ({
  learner,
  page,
}) => {
  await learner.choose("Pace goal", "Fixed");
  await learner.openText("abc");
  const figures = Object.entries({
    "Live clock": page.getByRole("timer"),
    "Live speed": learner.round.getByText("WPM", { exact: true }),
    "Live accuracy": learner.round.getByText("accuracy", { exact: true }),
    "Live progress bar": page.getByRole("meter"),
    "Live pace and streak": page.getByTestId("pace"),
  });
  for (const [place, [name]] of figures.entries()) {
    await command(page, `${name}: Hidden`);
    await learner.expectState("playing");
    for (const [other, [, figure]] of figures.entries())
      await expect(figure).toHaveCount(other > place ? 1 : 0);
  }
  await learner.type("abc");
  await learner.expectFigures({ attempts: 3, accuracy: 1 });
});

for (const caret of ["Steps", "Glides"])
  test(`a line caret that ${caret} stands before its letter, in forced colours too`, async ({
    learner,
    page,
  }) => {
    await learner.choose("Caret shape", "Line");
    await learner.choose("Caret", caret);
    const drawn =
      caret === "Steps"
        ? learner.nextCharacter
        : learner.text.locator(":scope > div > div > span").last();
    await learner.openText(WORDS);
    await expect(drawn).toHaveCSS("box-shadow", /^rgb\(143, 84, 0\) -2/);
    await page.emulateMedia({ forcedColors: "active" });
    await learner.openText(HEBREW);
    await expect(drawn).toHaveCSS("box-shadow", /^rgb\(0, 0, 0\) 2/);
  });

for (const [name, piece, share, caret, width] of [
  ["prose", WORDS, 1 / 3, "Steps", 1366],
  ["short lines on a phone", "to\n    be\n", 1 / 3, "Glides", 390],
  ["right-to-left text", HEBREW, 2 / 3, "Glides", 1366],
] as const)
  test(`one line holds the caret still through ${name}`, async ({
    learner,
    page,
  }) => {
    await page.setViewportSize({ width, height: 768 });
    await learner.choose("Lines of text", "One scrolling line");
    await learner.choose("Caret", caret);
    await learner.openText(piece.repeat(100));
    await expectCaretAt(learner, share);
    const { y } = await boxOf(learner.nextCharacter);
    for (let turn = 0; turn < 12; turn++) {
      await learner.type(piece.replace("    ", ""));
      await expectCaretAt(learner, share);
    }
    await expect(learner.nextCharacter).toHaveText(piece.charAt(0));
    expect((await boxOf(learner.nextCharacter)).y).toBe(y);
    expect(await learner.text.locator("span").count()).toBeLessThan(200);
    if (caret === "Glides")
      expect((await boxOf(page.getByTestId("caret"))).x).toBeCloseTo(
        (await boxOf(learner.nextCharacter)).x,
        0,
      );
  });

test("the line glides only if the caret does, and never with reduced motion", async ({
  learner,
  page,
}) => {
  let glides = 0;
  await page.exposeFunction("noteGlide", () => glides++);
  await page.addInitScript(() =>
    Reflect.set(Element.prototype, "animate", Reflect.get(window, "noteGlide")),
  );
  await learner.choose("Lines of text", "One scrolling line");
  for (const [caret, reducedMotion, expected] of [
    ["Steps", "no-preference", 0],
    ["Glides", "reduce", 0],
    ["Glides", "no-preference", 3],
  ] as const) {
    await learner.choose("Caret", caret);
    await page.emulateMedia({ reducedMotion });
    await learner.openText(WORDS);
    await page.evaluate(() => document.fonts.ready);
    await expectCaretAt(learner, 1 / 3);
    await learner.type("som");
    await expectCaretAt(learner, 1 / 3);
    expect(glides).toBe(expected);
  }
});

test("one line is fetched only once chosen, and three stand in if it cannot be", async ({
  learner,
  page,
}) => {
  let asked = 0;
  await page.route("**/ScrollingText-*.js", (route) => {
    asked++;
    return route.abort();
  });
  await learner.openText("abc");
  await learner.type("a");
  expect(asked).toBe(0);
  await command(page, "Lines of text: One scrolling line");
  await expect.poll(() => asked).toBeGreaterThan(0);
  await expect(learner.nextCharacter).toHaveText("b");
  await learner.type("bc");
  await learner.expectFigures({ attempts: 3 });
});
