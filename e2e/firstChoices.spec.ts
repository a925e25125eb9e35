import { expect, type Page } from "@playwright/test";
import { blankAssignment } from "../src/features/assignments/model/assignment";
import { weekWork, checkWork } from "../src/features/builder/model/year";
import { audit } from "./drivers/audit";
import { test, type Learner } from "./drivers/learner";
import { button, linkTo } from "./drivers/school";
import { codeOn, typeOn, withoutLayoutMap } from "./drivers/computer";

const pickers = (page: Page) => {
  const all = page.getByRole("combobox");
  return { shown: all.nth(0), typed: all.nth(1), layout: all.nth(2) };
};
const posts = (page: Page) => page.locator("main nav a");
const TAKEN = /so that is now your layout/;
const OFFER = "Use that keyboard";

async function expectChoices(page: Page, ...values: string[]) {
  for (const [at, value] of values.entries())
    await expect(page.getByRole("combobox").nth(at)).toHaveValue(value);
}

/** Keys are weighed by code that the first of them fetches. */
async function begin(learner: Learner, address: string) {
  await learner.page.goto(address);
  const text = await learner.shownText();
  await learner.press("Shift");
  await learner.page.waitForResponse(/Narrator-/);
  await learner.page.waitForTimeout(1000);
  return text;
}

test.beforeEach(({ page }) => withoutLayoutMap(page));

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the welcome shows three guesses, and each changes alone", async ({
    learner,
    page,
  }) => {
    await learner.stopTime();
    await page.goto("");
    await learner.expectState("playing");
    await page.evaluate(() => document.fonts.ready);
    const before = await learner.text.boundingBox();
    await learner.wait(2);
    await page.clock.resume();
    await expectChoices(page, "fr", "fr", "fr");
    expect(await learner.text.boundingBox()).toEqual(before);
    await audit(page, "the welcome's choices");

    const { shown, typed, layout } = pickers(page);
    await shown.selectOption({ label: "English" });
    await expect(learner.text).toContainText("type these words");
    await page.reload();
    await expectChoices(page, "en", "fr", "fr");
    await layout.selectOption("us");
    await expectChoices(page, "en", "fr", "us");
    await typed.selectOption("de");
    await expectChoices(page, "en", "de", "us");
    await expect(page.getByRole("textbox")).toBeFocused();
    await layout.selectOption("ru");
    await expectChoices(page, "en", "ru", "ru");
  });

  test("a letter on a shut list is typed, and chooses nothing", async ({
    learner,
    page,
  }) => {
    await page.goto("");
    await pickers(page).shown.focus();
    await learner.expectState("playing");
    await learner.type("ta");
    await expect(learner.nextCharacter).toHaveText("p");
    await expectChoices(page, "fr", "fr", "fr");
  });

  test("keys of another layout replace the guess, and the welcome goes on", async ({
    learner,
    page,
  }) => {
    const text = await begin(learner, "?lang=en");
    await typeOn(page, "de", text.slice(0, 17));
    await expect(page.getByText(TAKEN)).toContainText("German");
    await expectChoices(page, "en", "fr", "de");
    await audit(page, "a layout that was taken");
    await typeOn(page, "de", text.slice(17));
    await expect(page).toHaveURL(/levels\/1/);

    await button(page, "Undo").click();
    await page.goto("?lang=en#/settings");
    await expect(
      page.getByText("French", { exact: true }).last(),
    ).toBeVisible();
    expect(
      await page.evaluate(() => localStorage["keystride:settings"]),
    ).toContain('"layout":"fr"');
  });

  test("a layout that was put back is not taken again", async ({
    learner,
    page,
  }) => {
    await begin(learner, "?lang=en");
    await typeOn(page, "de", "type these words");
    await button(page, "Undo").click();
    await expectChoices(page, "en", "fr", "fr");
    await typeOn(page, "us", "type these words");
    await expect(button(page, OFFER)).toBeVisible();
    await expectChoices(page, "en", "fr", "fr");
  });

  test("a layout that was chosen is left alone, though it is the one guessed", async ({
    learner,
    page,
  }) => {
    await page.goto("?lang=en#/layouts");
    await button(page, "French").click();
    await page.getByRole("link", { name: "Keystride" }).click();
    await learner.expectState("playing");
    await page.waitForTimeout(1000);
    await typeOn(page, "de", "type these words");
    await expect(button(page, OFFER)).toBeVisible();
    await expectChoices(page, "en", "fr", "fr");
  });

  test("a round with a result keeps its layout", async ({ learner, page }) => {
    const text = await begin(learner, "?lang=en#/type?text=type+these+words");
    await typeOn(page, "de", text.slice(0, -1));
    await expect(button(page, OFFER)).toBeVisible();
    await typeOn(page, "de", text.slice(-1));
    await learner.expectFigures({ attempts: text.length, errors: 0 });
  });
});

test.describe("a course that a teacher set in French", () => {
  test.use({ locale: "fr-FR" });
  const week = (language?: string) =>
    linkTo({ ...blankAssignment("week"), ...weekWork(1, "7-10", language) });
  async function expectTyped(page: Page, language: string) {
    await page.goto("#/test");
    await expect(page.getByTestId("text")).toBeVisible();
    expect(/language=(\w+)/.exec(page.url())?.[1] ?? "en").toBe(language);
  }

  test("is done in French by a newcomer", async ({ page }) => {
    await page.goto(week("fr"));
    await expect(button(page, "En route")).toBeVisible();
    await expect(page.getByRole("main")).toContainText("Fig le mulot");
    await expectTyped(page, "fr");
  });

  test("leaves a language that was chosen", async ({ page }) => {
    await page.goto("#/settings");
    await page.locator("[data-setting=language] select").selectOption("de");
    await page.goto(week("fr"));
    await expect(button(page, "En route")).toBeVisible();
    await expectTyped(page, "de");
  });

  test("leaves a course that was begun in English", async ({
    learner,
    page,
  }) => {
    await page.goto(
      linkTo({
        ...blankAssignment("a"),
        steps: [{ kind: "course", minutes: 1 }],
      }),
    );
    await learner.expectState("intro");
    await learner.press("Enter");
    await learner.typeShownText();
    await learner.expectState("level-complete");
    await page.goto(week("fr"));
    await expect(page.getByRole("main")).toContainText("3 sur 24");
    await expectTyped(page, "en");
  });
});

test("a year's check in Russian is typed on a Russian layout, by any pupil", async ({
  learner,
  page,
}) => {
  await page.goto(
    linkTo({ ...blankAssignment("check"), ...checkWork("да", "ru") }),
  );
  await learner.expectState("playing");
  for (const code of ["KeyL", "KeyF"]) await learner.press(code);
  await expect(page.getByTestId("keyboard")).toContainText("Д", {
    ignoreCase: true,
  });
  await expect(page.locator("[data-next]").first()).toHaveText(" ");
});

test("a layout in another script that is picked on the welcome goes by place", async ({
  learner,
  page,
}) => {
  await page.goto("");
  await pickers(page).layout.selectOption("ru");
  await expectChoices(page, "en", "ru", "ru");
  await page.goto("#/type?text=да");
  await learner.expectState("playing");
  for (const code of ["KeyL", "KeyF"]) await learner.press(code);
  await learner.expectFigures({ attempts: 2, errors: 0 });
});

test("an English browser's US layout is a guess too", async ({
  learner,
  page,
}) => {
  await begin(learner, "");
  await typeOn(page, "us(dvorak)", "type these words");
  await expectChoices(page, "en", "en", "us(dvorak)");
  await expect(posts(page).first()).toHaveText(/Begin the Journey$/);
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("Latin keys go by place, though the page was reloaded before the first", async ({
    learner,
    page,
  }) => {
    await page.goto("#/levels/1");
    await learner.expectState("playing");
    await page.reload();
    const [first = ""] = await learner.shownText();
    await page.keyboard.press(codeOn("ru", first));
    await expect(learner.round).toHaveAttribute("data-clock", "running");
    expect(
      await page.evaluate(() => localStorage["keystride:settings"]),
    ).toContain('"keys":"place"');
  });

  for (const isSameTab of [true, false])
    test(`a pupil who began with an assignment gets the guess, ${isSameTab ? "in that tab" : "on a later visit"}`, async ({
      learner,
      page,
    }) => {
      await page.goto(
        linkTo({
          ...blankAssignment("a"),
          steps: [{ kind: "text", title: "", text: "ab" }],
        }),
      );
      await learner.typeShownText();
      await learner.expectFigures({ attempts: 2, errors: 0 });
      if (!isSameTab) await page.goto("about:blank");
      await page.goto("#/");
      await page.locator('main [href="#/test"]').click();
      await expect(page).toHaveURL(/language=ru/);
    });
});

for (const [locale, scheme] of [
  ["ja-JP", "romaji"],
  ["zh-CN", "pinyin"],
  ["ko-KR", "hangul"],
  ["hi-IN", "inscript"],
  ["vi-VN", "telex"],
] as const)
  test.describe(`in a browser in ${locale}`, () => {
    test.use({ locale });

    test(`the welcome leads to ${scheme}`, async ({ page }) => {
      await page.goto("?lang=en");
      const href = `#/courses/${scheme}`;
      await expect(posts(page).first()).toHaveAttribute("href", href);
      await expect(page.locator('[href="#/journey"]')).toHaveCount(0);
      await posts(page).first().click();
      await expect(
        page.locator(`[aria-current][href="${href}"]`),
      ).toBeVisible();
    });
  });

test("the Journey is said to be in English on a page that is not", async ({
  page,
}) => {
  await page.goto("?lang=es");
  await expect(posts(page).first()).toContainText(/English|inglés/);
});

test("the advice for Vietnamese leads to Telex", async ({ page }) => {
  await page.goto("#/settings");
  await page.getByLabel("Language typed").selectOption("vi");
  await page.getByRole("link", { name: "Vietnamese in Telex" }).click();
  await expect(page).toHaveURL(/courses\/telex/);
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-EG" });

  test("the short course is offered in place of the Journey", async ({
    page,
  }) => {
    await page.goto("?lang=en");
    await expect(posts(page).first()).toContainText("The short course");
    await posts(page).first().click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(
      "Arabic",
    );
    for (const screen of ["character", "badges"]) {
      await page.goto(`?lang=en#/${screen}`);
      await expect(
        page.getByRole("link", { name: "Go to your course" }),
      ).toBeVisible();
      await expect(page.locator('[href="#/journey"]')).toHaveCount(0);
    }
    await expect(page.getByText("has the short course instead")).toBeVisible();
  });
});
