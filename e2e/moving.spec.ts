import { expect, type Page } from "@playwright/test";
import { audit } from "./drivers/audit";
import { downloaded, Learner, test } from "./drivers/learner";

const MOVE = "#/layouts/move?from=us&to=us(colemak)";
const QWERTY = "qwertyuiopasdfghjkl;zxcvbnm ";
const COLEMAK = "qwfpgjluy;arstdhneiozxcvbkm ";

/** The keys to press for a text, on a computer that is set to QWERTY. */
const placesOf = (text: string) =>
  Array.from(text, (key) => QWERTY[COLEMAK.indexOf(key)]).join("");
const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name });

async function skipIntro(learner: Learner) {
  await learner.expectState("intro");
  await learner.press("Enter");
  return learner.shownText();
}

test("a move tells slips from errors, steers by them, and reaches another computer in a backup", async ({
  learner,
  page,
  browser,
}) => {
  await page.goto("#/layouts");
  await link(page, "Moving to a new layout").click();
  await page.getByLabel("New layout").selectOption("us(colemak)");
  await expect(page.locator("[data-code=KeyK]")).toHaveAttribute(
    "data-change",
    "hand",
  );
  await page.getByRole("spinbutton").fill("72");
  await learner.press("Enter");
  await expect(page.getByText("72 WPM, as you gave it")).toBeVisible();
  await link(page, "Practise stage 1").dblclick();

  // Every E is first sought where QWERTY has it, and the round opens with a stray Z.
  const text = await skipIntro(learner);
  const slips = text.slice(1).split("e").length - 1;
  const rest = placesOf(text.slice(1)).replaceAll("k", "ek");
  await page.keyboard.type(`z${placesOf(text[0]!)}${rest}`, { delay: 10 });
  await expect(learner.round).toContainText(
    `You made ${slips} slips back to the old layout, and 1 other error.`,
  );
  await expect(
    page.getByRole("table", { name: "Slips in this round" }).getByRole("row"),
  ).toContainText([/Key/, new RegExp(`^ef${slips}`)]);
  // That drill would be on QWERTY.
  await expect(page.getByText("Watch the replay")).toBeVisible();
  await expect(link(page, "Practise these words")).toBeHidden();
  await audit(page, "a stage's result");

  await page.getByRole("button", { name: "Next round" }).click();
  await expect(learner.round).toContainText("the old layout for “e”");
  await page.keyboard.type(placesOf(await learner.shownText()), { delay: 10 });
  await expect(learner.round).toContainText("Stage passed");
  await learner.press("Enter");
  await expect(learner.round).toContainText("Stage 2 of");
  await expect(page).toHaveURL(/stage=2$/);
  await page.reload();
  await expect(learner.round).toContainText("Stage 2 of");

  await learner.expectTotals({ rounds: 2 });
  const backup = await downloaded(page, "Download backup");
  const other = await (await browser.newContext()).newPage();
  await other.goto(page.url());
  await other.getByLabel("Import", { exact: true }).setInputFiles(backup);
  await new Learner(other).expectFigures(
    { rounds: 2 },
    other.getByTestId("totals"),
  );
  await other.goto(page.url().replace("progress", "layouts/move"));
  await expect(link(other, "Practise stage 2")).toBeVisible();
  await expect(other.getByText("72 WPM, as you gave it")).toBeVisible();
  await other.context().close();

  await page.goto("#/");
  await expect(page.getByText("Your next round on the new")).toBeVisible();
  await link(page, "See the whole move").click();
  await expect(page.getByText("Old speed 72")).toBeVisible();
  await audit(page, "a move");
  await page.getByRole("button", { name: "Take it off the start" }).click();
  await expect(page.getByRole("button", { name: "Take it off" })).toBeHidden();
  await page.goto("#/");
  await expect(page.getByText("Welcome back")).toBeVisible();
  await expect(page.locator("main a[href*='layouts/move']")).toHaveCount(0);
  await expect(link(page, "See the whole move")).toBeHidden();
});

test("the old speed is measured on the old layout, and firmware is not emulated twice", async ({
  learner,
  page,
}) => {
  await page.goto(MOVE);
  await page.getByLabel("everywhere else in Keystride").check();
  await link(page, "Measure it").click();
  const careless = (await learner.shownText()).replace(/[eta](?=.* )/g, "q");
  await page.keyboard.type(careless, { delay: 5 });
  await expect(learner.round).toContainText("needs 90% accuracy");
  await link(page, "See the whole move").click();
  await expect(page.getByText("not known yet")).toBeVisible();

  await link(page, "Measure it").click();
  await page.keyboard.type(await learner.shownText(), { delay: 10 });
  await learner.expectFigures({ errors: 0 });
  await link(page, "See the whole move").click();
  await expect(page.getByText("WPM, as measured here")).toBeVisible();
  await page.getByRole("spinbutton").fill("");
  await page.getByRole("spinbutton").blur();
  await expect(page.getByText("not known yet")).toBeVisible();

  await page.getByLabel("firmware").check();
  await expect(link(page, "Measure it")).toBeHidden();
  await page.goto(`${MOVE}&stage=old-speed`);
  await link(page, /^Stage 3/).click();
  await learner.type(await skipIntro(learner));
  await learner.expectFigures({ errors: 0 });
});

test("a layout of one's own is the move that is offered, and Ctrl+K leads there", async ({
  learner,
  page,
}) => {
  await page.goto("#/layouts");
  await page.getByRole("button", { name: "Make your own" }).click();
  await page.getByLabel("Layout name").fill("Pencil");
  await page
    .getByLabel("Rows of keys")
    .fill("qwfpgjluy;\narstdhneio\nzxcvbkm,./");
  await page.getByRole("button", { name: "Use this layout" }).click();
  await expect(page.getByRole("heading", { name: "Pencil" })).toBeVisible();
  await learner.press("Control+k");
  await learner.type("moving");
  await learner.press("Enter");
  await link(page, "Practise stage 1").click();
  await page.reload();
  await expect(learner.round).toContainText("Pencil · Stage 1");
  await learner.type(placesOf(await skipIntro(learner)));
  await learner.expectFigures({ errors: 0 });
});

test("a pair that is no move says why, and can be changed", async ({
  page,
}) => {
  for (const [to, cause] of [
    ["ru&stage=1", "different scripts"],
    ["us", "same places"],
    ["nonsense", "nonsense"],
  ] as const) {
    await page.goto(`#/layouts/move?from=us&to=${to}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByLabel("New layout").selectOption("us(dvorak)");
  await expect(link(page, "Practise stage 1")).toBeVisible();
});

test("using the new layout everywhere keeps the page and can be undone, unless a class has chosen", async ({
  page,
}) => {
  const stored = () =>
    page.evaluate((): unknown =>
      JSON.parse(localStorage.getItem("keystride:settings")!),
    );
  const everywhere = page.getByLabel("everywhere else in Keystride");
  await page.goto(MOVE);
  await everywhere.check();
  await expect
    .poll(stored)
    .toMatchObject({ layout: "us(colemak)", keys: "place" });

  await page.goto("#/layouts/move");
  await page.reload();
  await everywhere.uncheck();
  await expect.poll(stored).toMatchObject({ layout: "us", keys: "computer" });
  await expect(page).toHaveURL(/to=us.+colemak/);
  await expect(everywhere).toBeFocused();

  await page.evaluate(() =>
    localStorage.setItem("keystride:imposed", '{"layout":"us"}'),
  );
  await page.reload();
  await expect(page.getByLabel("firmware")).toBeVisible();
  await expect(everywhere).toBeHidden();
});
