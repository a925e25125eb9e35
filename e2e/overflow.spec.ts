import { expect, type Page } from "@playwright/test";
import version1 from "../src/features/assignments/model/testing/version1.json" with { type: "json" };
import { cutOff, LONG_LANGUAGES, WINDOWS } from "./drivers/cutOff";
import { test, type Learner } from "./drivers/learner";
import { ROUTES } from "./drivers/routes";

/** These show a person's own words, or a song's, and so are not among the routes that must be all in pseudo. */
const WITH_OWN_WORDS = [
  "",
  "journey",
  "journey/meadow-1",
  "courses/romaji/first-sentences",
  "garden?words=strawberry",
  "garden?view=play",
  "garden?view=log",
  "lyrics?song=arirang",
  "lyrics?play=arirang",
  "lyrics?edit=sakura-sakura",
  version1.assignmentLink.slice(2),
];

/** Waits until the screen's code has come, and it has stopped changing. */
async function settle(page: Page) {
  await expect(page.getByRole("heading", { level: 1 }).first()).toBeAttached();
  await page.evaluate(async () => {
    const state = () =>
      `${performance.getEntriesByType("resource").length} ${document.querySelectorAll("*").length}`;
    performance.setResourceTimingBufferSize(5000);
    for (let before; before !== state();) {
      before = state();
      await new Promise((wake) => setTimeout(wake, 150));
    }
    await document.fonts.ready;
  });
}

async function open(page: Page, route: string) {
  const heading = await page.locator("h1").first().elementHandle();
  const title = await heading.textContent();
  await page.evaluate((route) => void (location.hash = `#/${route}`), route);
  // The screen before stays until this one's code has come. Two routes may share a heading.
  await page
    .waitForFunction(
      ([old, title]) => !old.isConnected || old.textContent !== title,
      [heading, title] as const,
      { timeout: 1500 },
    )
    .catch(() => undefined);
}

async function look(page: Page, name: string) {
  await settle(page);
  expect.soft(await cutOff(page), name).toEqual([]);
}

/** States that no address opens. They are reached by keys, which are the same in any language. */
async function tour(learner: Learner) {
  const { page } = learner;
  await open(page, "test?words=10&seed=1");
  const text = await learner.shownText();
  await learner.type(text.slice(0, 5));
  await learner.press("Escape");
  await look(page, "a paused test");
  await learner.press("Enter");
  await page.keyboard.type(text.slice(5), { delay: 30 });
  await learner.expectState("level-complete");
  await look(page, "a test's result");
  for (const route of ["", "progress"]) {
    await open(page, route);
    await look(page, `#/${route}, with a round`);
  }
  await page.locator('a[href^="#/progress/round"]').first().click();
  await look(page, "a past round");
  await learner.press("Control+k");
  await expect(page.getByRole("dialog")).toBeVisible();
  await look(page, "the palette");
  await learner.press("Escape");

  await open(page, "grammar?mode=tenses");
  await look(page, "a grammar question");
  await learner.press("Digit1");
  await expect(page.locator("[data-verdict]")).toBeVisible();
  await look(page, "a grammar answer");
}

for (const language of LONG_LANGUAGES)
  for (const viewport of WINDOWS)
    test.describe(`in ${language}, ${viewport.width} px wide`, () => {
      test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

      test("no screen has text that is cut off", async ({ learner, page }) => {
        test.setTimeout(240_000);
        await page.goto(`?lang=${language}#/nowhere`);
        for (const route of [...WITH_OWN_WORDS, ...ROUTES]) {
          await open(page, route);
          await look(page, `#/${route}`);
        }
        await tour(learner);
      });
    });

test("each kind of fault is found, and wrapped or scrolled text is none", async ({
  page,
}) => {
  const box = (style: string, text: string) =>
    `<p style="width: 3em; white-space: nowrap; ${style}">${text}</p>`;
  await page.setContent(
    [
      box("overflow: hidden", "Einstellungen"),
      box("border: 1px solid", "Geschwindigkeit"),
      box("margin-left: -3em", "Genauigkeit"),
      `<div style="display: flex">${box("", "Tastaturbelegung")}${box("", "Kurs")}</div>`,
      box("overflow: auto", "Zusammenfassung"),
      box("border: 1px solid; white-space: normal", "ab und zu so"),
    ].join(""),
  );
  expect(await cutOff(page)).toEqual([
    "“Einstellungen” is cut off",
    "“Geschwindigkeit” spills out",
    "“Genauigkeit” runs off the page",
    "“Kurs” lies over “Tastaturbelegung”",
  ]);
});
