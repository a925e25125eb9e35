import { expect } from "@playwright/test";
import version1 from "../src/features/assignments/model/testing/version1.json" with { type: "json" };
import { test as classTest } from "./drivers/classroom";
import { cutOff } from "./drivers/cutOff";
import { test, type Learner } from "./drivers/learner";
import { ROUTES } from "./drivers/routes";
import { translated, translatorFor } from "./drivers/translated";
import { holdTheGames, TOURS } from "./games/tours";
import { onTheServer } from "./overflow/classes";
import { arcade, lessons, tests } from "./overflow/learning";
import { hosting, joining } from "./overflow/rooms";
import { assignments, gradebook } from "./overflow/teaching";
import { LAPTOP, Viewer } from "./overflow/viewer";

type Tour = (learner: Learner, viewer: Viewer) => Promise<void>;

const LANGUAGES = process.env.LANGUAGES?.split(",") ?? ["de", "ar", "pseudo"];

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

const routes: Tour = async ({ page }, viewer) => {
  await page.goto("#/nowhere");
  for (const route of [...WITH_OWN_WORDS, ...ROUTES]) await viewer.visit(route);
};

const games = Object.entries(TOURS).map(([game, tour]): [string, Tour] => [
  game,
  async (learner, viewer) => {
    await holdTheGames(learner);
    await tour(learner, (state, sign) =>
      viewer.look(`${game}, ${state}`, sign),
    );
  },
]);

const PARTS: Record<string, Tour> = {
  "every address": routes,
  "tests and Progress": tests,
  "lessons and profiles": lessons,
  "the arcade": arcade,
  ...Object.fromEntries(games),
  "a host's room": hosting,
  "a pupil's room": joining,
  assignments,
  "the gradebook": gradebook,
};

for (const language of LANGUAGES)
  test.describe(`in ${language}, no text is cut off in`, () => {
    test.describe.configure({ timeout: 240_000 });
    test.use({
      viewport: LAPTOP,
      contextOptions: { reducedMotion: "reduce" },
      baseURL: ({ baseURL }, provide) => provide(`${baseURL}?lang=${language}`),
    });

    for (const [part, tour] of Object.entries(PARTS))
      test(part, async ({ learner, page }) => {
        const translate = await translatorFor(language);
        translated(page, translate);
        await tour(learner, new Viewer(page, language, translate));
      });

    classTest("a class on the server", ({ campus }) =>
      onTheServer(campus, language),
    );
  });

for (const language of ["es", "pt", "it", "de"])
  test(`in ${language}, a test's options keep to one row on a laptop`, async ({
    learner,
    page,
  }) => {
    await page.setViewportSize(LAPTOP);
    await page.goto(`?lang=${language}#/test?seconds=30&language=${language}`);
    await learner.expectState("playing");
    translated(page, await translatorFor(language));
    const options = page.getByRole("group", { name: "Kind of test" });
    await expect(options.locator("> div")).toHaveCount(5);
    expect((await options.boundingBox())!.height).toBeLessThan(50);
    expect(await cutOff(page)).toEqual([]);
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
      box("white-space: normal; overflow-wrap: anywhere", "Zehnfingersystem"),
      `<input placeholder="Benutzerdefiniert" style="width: 3em">`,
      `<select style="width: 3em"><option>Mittelstufe</option></select>`,
      `<input placeholder="frei" style="width: 3em">`,
      box("overflow: auto", "Zusammenfassung"),
      box("border: 1px solid; white-space: normal", "ab und zu so"),
    ].join(""),
  );
  expect(await cutOff(page)).toEqual([
    "“Einstellungen” is cut off",
    "“Geschwindigkeit” spills out",
    "“Genauigkeit” runs off the page",
    "“Kurs” lies over “Tastaturbelegung”",
    "“Zehnfingersystem” is broken in two",
    "“Benutzerdefiniert” is too long for its field",
    "“Mittelstufe” is too long for its field",
  ]);
  await page.emulateMedia({ media: "print" });
  expect(await cutOff(page)).toContain("“Zusammenfassung” is cut off");
});

test("a dialog may scroll down, but not sideways", async ({ page }) => {
  await page.setContent(
    `<dialog style="width: 4em; height: 3em"><p>Lernfortschrittsbericht</p><p>ab und zu so und so</p></dialog>`,
  );
  await page.evaluate(() => document.querySelector("dialog")!.showModal());
  expect(await cutOff(page)).toEqual(["“Lernfortschrittsbericht” is cut off"]);
});
