import { expect, type Page } from "@playwright/test";
import { NOVEL, PARAGRAPHS } from "../src/core/books/testing/samples";
import {
  encryption,
  epubFiles,
  nav,
  zipped,
  type Files,
} from "../src/features/texts/files/testing/epubs";
import { audit } from "./drivers/audit";
import { downloaded, Learner, test } from "./drivers/learner";
import { plainWords } from "./drivers/plainWords";

const PROSE = PARAGRAPHS.map((one) => `<p>${one}</p>`).join("");
const BOOK = epubFiles(
  [
    `<h1>Ferry</h1><p>“Wait…” ❦</p><p>❦</p>${PROSE}<h1 id="gap">Gap</h1><p>So.</p>`,
    `<h1>Island</h1>${PROSE}<p>A heron stood in the café.</p>`,
  ],
  {
    "OPS/nav.xhtml": nav(
      `<li><a href="text/page%201.xhtml">1. The ferry</a></li><li><a href="text/page%201.xhtml#gap">2. The gap</a></li><li><a href="text/page%202.xhtml">3. The island</a></li>`,
    ),
  },
);

async function open(page: Page, content: Files | string) {
  await page.goto("#/practise");
  const isText = typeof content === "string";
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles({
      name: isText ? "buoy.txt" : "buoy.epub",
      mimeType: "",
      buffer: Buffer.from(isText ? content : zipped(content)),
    });
}

const contents = (page: Page) =>
  page.getByRole("link", { name: "Chapters and search" }).click();
const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name });

test("an EPUB opens, a jump outlasts a reload and is taken back, and the caption follows the caret", async ({
  learner,
  page,
}) => {
  await open(page, BOOK);
  await expect(learner.round).toContainText("1. The ferry");
  await learner.type('Ferry\n"Wa');
  await learner.press("Escape");
  await contents(page);
  await button(page, "2. The gap").dblclick();
  await learner.expectState("playing");
  await page.reload();
  await expect(learner.text).toHaveText(/^Gap/);
  await button(page, "Return to 0%").click();
  await page.reload();
  await expect(learner.nextCharacter).toHaveText("i");

  await contents(page);
  await button(page, "2. The gap").click();
  await expect(learner.round).toContainText("2. The gap");
  await learner.type("Gap\nSo.\n");
  await expect(learner.round).toContainText("3. The island");
});

test("a search leads to its words, and another tab follows the jump", async ({
  learner,
  page,
  context,
}) => {
  await open(page, BOOK);
  await learner.expectState("playing");
  const other = new Learner(await context.newPage());
  await other.page.goto(page.url());
  await other.expectState("playing");
  await contents(page);
  await page.getByLabel("Search the book").fill("HERON stood in the cafe");
  await expect(page.getByText("Found in 1 place.")).toBeVisible();
  await audit(page, "a book's contents");
  await page.getByLabel("Search the book").press("Enter");
  await learner.press("Enter");
  await expect(learner.text).toHaveText(/^heron/);
  await expect(other.round).toContainText("3. The island");
});

test("the end of a volume leads to the next", async ({ learner, page }) => {
  const filler = PROSE.repeat(Math.ceil(650_000 / PROSE.length));
  const pages = ["One", "Two"].map(
    (name) => `<h1>${name}</h1>${filler}<p>Finis ${name}.</p>`,
  );
  const items = pages.map(
    (_, at) =>
      `<li><a href="text/page%20${at + 1}.xhtml">Part ${at + 1}</a></li>`,
  );
  await open(page, epubFiles(pages, { "OPS/nav.xhtml": nav(items.join("")) }));
  const onward = page.getByRole("link", { name: "Next volume" });
  async function finish(name: string) {
    await contents(page);
    await page.getByLabel("Search the book").fill(`Finis ${name}`);
    await expect(page.getByText("Found in 1 place.")).toBeVisible();
    await page.getByLabel("Search the book").press("Enter");
    await learner.press("Enter");
    await expect(learner.text).toHaveText(/^Finis/);
    await learner.type(`Finis ${name}.`);
    await learner.expectState("level-complete");
  }
  await finish("One");
  await expect(onward).toBeVisible();
  await contents(page);
  await expect(page.getByText("Finished", { exact: true })).toBeVisible();
  await onward.click();
  await expect(learner.text).toHaveText(/^Two/);
  await finish("Two");
  await expect(button(page, "Type it again")).toBeVisible();
  await expect(onward).toHaveCount(0);
});

test("a text file has chapters, and the shelf gives the time left", async ({
  learner,
  page,
}) => {
  await open(page, `CHAPTER I.\n\n${NOVEL}\n\nCHAPTER II.\n\n${NOVEL}`);
  await contents(page);
  await button(page, "CHAPTER II.").click();
  await expect(learner.text).toHaveText(/^CHAPTER II/);
  await page.keyboard.type("CHAPTER II.\nThe ferry", { delay: 70 });
  await page.goto("#/practise");
  await expect(page.getByText(/^51% of/)).not.toBeInViewport();
  await button(page, "Books").click();
  await expect(page.getByText(/^51% of/)).toBeInViewport();
  await expect(
    page.getByText(/^About \d+ min left at your \d+ WPM$/),
  ).toBeVisible();
  await audit(page, "the shelf");

  await page.getByRole("link", { name: "Chapters" }).click();
  await page.goto(page.url().replace("#", "?lang=pseudo#"));
  await expect(page.getByRole("searchbox")).toBeVisible();
  expect(await plainWords(page, /buoy/)).toEqual([]);
});

test("chapters, the author and the way back reach another computer by a backup", async ({
  learner,
  page,
  browser,
}) => {
  await open(page, BOOK);
  await learner.expectState("playing");
  await learner.type("Fer");
  await learner.press("Escape");
  await contents(page);
  await page.getByLabel("Go to a percentage").fill("70");
  await learner.press("Enter");
  await learner.expectState("playing");
  await page.goto("#/progress");
  const backup = await downloaded(page, "Download backup");

  const other = await (await browser.newContext()).newPage();
  await other.goto("#/progress");
  await other.getByLabel("Import").setInputFiles(backup);
  await expect(other.getByTestId("totals")).toBeVisible();
  await other.goto("#/practise");
  await expect(other.getByText("A. Writer")).toBeVisible();
  await other.getByRole("link", { name: "Chapters" }).click();
  await expect(button(other, /^3. The island.*You are here/)).toBeVisible();
  await expect(button(other, /^ry "Wait/)).toBeVisible();
});

test("a book over the limit is kept in volumes, and a protected one says so", async ({
  learner,
  page,
}) => {
  await open(page, {
    ...BOOK,
    ...encryption(
      "http://www.w3.org/2001/04/xmlenc#aes128-cbc",
      "OPS/text/page%201.xhtml",
    ),
  });
  await expect(page.getByRole("alert")).toContainText("copy-protected");
  await open(
    page,
    epubFiles(
      ["One", "Two"].map((name) => `<h1>${name}</h1>${PROSE.repeat(1000)}`),
    ),
  );
  await expect(learner.round).toContainText("The Twelfth Buoy (1/2)");
  await page.goto("#/practise");
  await page
    .getByRole("link", { name: "The Twelfth Buoy (2/2)", exact: true })
    .click();
  await expect(learner.text).toHaveText(/^Two/);
});
