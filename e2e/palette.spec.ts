import { expect, type Page } from "@playwright/test";
import { TYPED_LANGUAGES } from "../src/core/layouts/typedLanguages";
import { OWN_NAMES } from "../src/i18n/languageNames";
import { audit } from "./drivers/audit";
import { downloaded, test } from "./drivers/learner";
import { plainWords } from "./drivers/plainWords";

test.use({ serviceWorkers: "block" });

const EMBER = "rgb(25, 13, 9)";
const LIGHT = "rgb(248, 243, 232)";

const dialog = (page: Page) => page.getByRole("dialog", { name: "Commands" });
const field = (page: Page) => dialog(page).getByRole("combobox");
const button = (page: Page, name: string) => page.getByRole("button", { name });

function expectPaper(page: Page, colour: string) {
  return expect(page.locator("html")).toHaveCSS("background-color", colour);
}

/** Without waiting for the palette to show, as a fast typist does. */
async function command(page: Page, name: string) {
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.keyboard.press("Control+k");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

test("the palette pauses a round, keeps the keys typed as it loads, and gives the round back", async ({
  learner,
  page,
}) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route("**/Palette-*.js", async (route) => {
    await arrival;
    await route.continue();
  });
  await learner.openText("abcdef", "&blur=continue");
  await learner.type("ab");
  await learner.press("Control+k");
  await learner.expectState("paused");
  await learner.type("cont");
  arrive();
  await expect(field(page)).toBeFocused();
  await learner.type("rast");
  await expect(field(page)).toHaveValue("contrast");
  await learner.press("Escape");
  await learner.expectState("playing");
  await learner.type("c");
  await command(page, "ember");
  await expectPaper(page, EMBER);
  await learner.expectState("playing");
  await learner.type("def");
  await learner.expectFigures({ accuracy: 1 });
});

test("a palette that cannot be fetched says so, and gives the keys back", async ({
  learner,
  page,
}) => {
  await page.route("**/Palette-*.js", (route) => route.abort());
  await learner.openText("abc");
  await learner.press("Meta+k");
  await expect(dialog(page)).toContainText("could not be fetched");
  await learner.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await learner.type("a");
  await expect(learner.nextCharacter).toHaveText("b");
});

test("keys typed for a palette that never arrives reach no round, and it says so each time", async ({
  learner,
  page,
}) => {
  let fail = () => {};
  const failure = new Promise<void>((resolve) => (fail = resolve));
  await page.route("**/Palette-*.js", async (route) => {
    await failure;
    await route.abort();
  });
  await learner.openText("abc");
  await learner.type("a");
  await learner.press("Control+k");
  await learner.type("bx");
  fail();
  await expect(dialog(page)).toContainText("could not be fetched");
  await learner.press("Enter");
  await expect(dialog(page)).toBeHidden();

  await learner.press("Control+k");
  await expect(dialog(page)).toContainText("could not be fetched");
  await button(page, "Close").click();
  await learner.expectState("playing");
  await learner.type("bc");
  await learner.expectFigures({ attempts: 3, errors: 0 });
});

test("it leads from the welcome to a test, and opens from Settings by mouse", async ({
  learner,
  page,
}) => {
  await page.goto("");
  await command(page, "25-word");
  await expect(page).toHaveURL(/words=25/);
  await learner.expectState("playing");
  await expect(learner.round.locator("textarea")).toBeFocused();
  await command(page, "with punct");
  await expect(page).toHaveURL(/words=25&punctuation=on/);
  await command(page, "settings");
  await button(page, "Commands").dblclick();
  await expect(field(page)).toBeFocused();
  await audit(page, "the palette");
  await page.getByRole("option", { name: "Text size: Large" }).click();
  await expect(page.getByRole("radio", { name: "Large" })).toBeChecked();
  await button(page, "Commands").click();
  await expect(
    page.getByRole("option", { name: "Text size: Large" }),
  ).toContainText("In use");
  await learner.type("theme");
  const first = page.getByRole("dialog").getByRole("option").first();
  await expect(first).toHaveAttribute("aria-selected", "true");
  await expect(first).toBeInViewport();
  await expect(field(page)).toHaveAttribute(
    "aria-activedescendant",
    (await first.getAttribute("id"))!,
  );
  await learner.type("zzz");
  await expect(dialog(page)).toContainText("Nothing has that name");
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeHidden();
});

test("in pseudo, no command is in plain English", async ({ page }) => {
  await page.goto("?lang=pseudo#/settings");
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("option").first().waitFor();
  const byIntl = new Intl.DisplayNames("en", { type: "language" });
  const languages = [
    "Python|JavaScript|TypeScript|Java|Rust|Ruby|SQL|Bash",
    ...Object.values(OWN_NAMES),
    ...TYPED_LANGUAGES.map((tag) => byIntl.of(tag)),
  ];
  expect(await plainWords(page, new RegExp(languages.join("|")))).toEqual([]);
});

test("a theme is there at the first frame, is not printed, and travels in a backup", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("#/settings");
  await page.getByRole("link", { name: "More themes" }).click();
  await expect(page.getByRole("radio")).toHaveCount(24);
  await audit(page, "the themes");
  await page.getByRole("radio", { name: "Ember" }).check();
  await page.addInitScript(() =>
    requestAnimationFrame(() => {
      const { backgroundColor } = getComputedStyle(document.documentElement);
      Reflect.set(window, "firstPaper", backgroundColor);
    }),
  );
  await page.route("**/assets/index-*.js", async (route) => {
    await new Promise((done) => setTimeout(done, 500));
    await route.continue();
  });
  await page.reload();
  await expect
    .poll(() => page.evaluate(() => Reflect.get(window, "firstPaper")))
    .toBe(EMBER);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("color", "rgb(41, 36, 29)");
  await page.emulateMedia({ media: "screen" });

  await page.goto("#/progress");
  const backup = await downloaded(page, "Download backup");
  const other = await browser.newPage({ baseURL });
  await other.goto("#/progress");
  await other.locator("[type=file]").first().setInputFiles(backup);
  await expectPaper(other, EMBER);
  await other.close();
});

test("damaged colours give the system's theme", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem(
      "keystride:settings",
      JSON.stringify({ version: 1, theme: "custom", colours: "dark url(a)" }),
    ),
  );
  await page.goto("#/themes");
  await expect(page.getByRole("radio")).toHaveCount(24);
  await expectPaper(page, LIGHT);
});

test("one's own theme is previewed, mended, saved and undone", async ({
  page,
}) => {
  await page.goto("#/themes/own");
  await page.getByLabel("Start from").selectOption("Ember");
  await audit(page, "the theme editor");
  await page.getByLabel("Page, in hex").fill("#102030");
  await page.getByLabel("Text, in hex", { exact: true }).fill("234");
  await expect(page.getByTestId("preview").locator("> *")).toHaveCSS(
    "background-color",
    "rgb(16, 32, 48)",
  );
  await expectPaper(page, LIGHT);
  await expect(page.getByRole("main")).toContainText("too faint to use");
  await expect(button(page, "Save and use")).toBeHidden();
  await button(page, "Mend the contrast").click();
  await expect(page.getByRole("main")).toContainText("passes AA");
  await button(page, "Save and use").click();
  await expectPaper(page, "rgb(16, 32, 48)");
  await button(page, "Undo").click();
  await expectPaper(page, LIGHT);
  await button(page, "Save and use").click();
  await command(page, "ember");
  await expectPaper(page, EMBER);
  await page.reload();
  await command(page, "my own");
  await expectPaper(page, "rgb(16, 32, 48)");
});
