import { expect, type Page } from "@playwright/test";
import { thumbLetter } from "../src/features/layouts/files/testing/samples";
import { audit } from "./drivers/audit";
import { button } from "./drivers/classroom";
import { Learner, test } from "./drivers/learner";

const select = (page: Page, name: string) =>
  page.getByRole("combobox", { name, exact: true });
const caps = (page: Page, part: string) =>
  page.getByTestId(part).locator("[data-code]");
const hand = (page: Page, side: string) =>
  page.getByTestId("keyboard").locator(`[data-hand="${side}"]`);

test("a split board shows its layers in a round and in the heat map", async ({
  learner,
  page,
}) => {
  await page.goto("#/settings");
  await page.getByRole("link", { name: "Change the board" }).click();
  await select(page, "Board").selectOption("Split, 36 keys");
  await expect(page.getByText("Keystride’s own suggestion")).toBeVisible();
  await page.getByRole("radio", { name: "Layer 1" }).check();
  await expect(
    page.getByText("Hold the layer key L1 with your left thumb"),
  ).toBeVisible();
  await audit(page, "a split board");
  await page.reload();
  await learner.openText("a7 b");
  await expect(caps(page, "keys")).toHaveCount(36);
  await learner.type("a");
  await expect(caps(page, "next-keys")).toHaveText("7");
  await expect(caps(page, "alt-gr")).toHaveText("L1");
  await expect(hand(page, "left")).toHaveAttribute("data-finger", "thumb");
  await learner.type("7");
  await expect(page.getByTestId("keys")).toContainText("qwerty");

  await page.keyboard.press("Control+k");
  await page.keyboard.type("board 58");
  await page.getByRole("option", { name: "Board: Split, 58 keys" }).click();
  await expect(caps(page, "keys")).toHaveCount(58);
  await learner.type(" b");
  await page.goto("#/progress");
  await expect(
    page.getByRole("group", { name: "Keys by speed" }),
  ).toContainText("L1");
});

test("a key's finger is changed on the picture, and the hands follow", async ({
  learner,
  page,
}) => {
  await page.goto("#/layouts");
  await select(page, "Fingering").selectOption("Angle mod");
  await page.getByLabel("Change a key’s finger on the picture").check();
  await button(page, "b, with your left index finger.").click();
  await select(page, "Press “b” with").selectOption("your right index finger");
  await expect(select(page, "Fingering")).toHaveValue("own");
  await audit(page, "a fingering");
  await learner.openText("cb");
  await expect(hand(page, "left")).toHaveAttribute("data-finger", "index");
  await learner.type("c");
  await expect(hand(page, "right")).toHaveAttribute("data-finger", "index");
});

test("a board leads to the table that is meant for it", async ({ page }) => {
  await page.goto("#/layouts");
  await button(page, "English (Canary)").click();
  await select(page, "Board").selectOption("Ortholinear, 48 keys");
  await button(page, "Use English (Canary Ortho)").click();
  await expect(page.getByTestId("keys")).toContainText("crstgmneia");
});

test("a keymap's thumbs and layers reach another computer by its link", async ({
  page,
  browser,
}) => {
  await page.goto("#/layouts");
  await page.getByLabel("Open a layout file").setInputFiles({
    name: "keymap.json",
    mimeType: "application/json",
    buffer: Buffer.from(thumbLetter),
  });
  await expect(caps(page, "keys")).toHaveCount(36);
  await audit(page, "a keymap's board");
  await button(page, "My keyboard has this keymap").click();
  await expect(page.getByLabel("go by where the keys are")).not.toBeChecked();
  await button(page, "Share mine").click();
  const link = await page.getByLabel("Link to mine").inputValue();

  const other = await (await browser.newContext()).newPage();
  await other.goto(link.replace("split36%0A", "split37%0A"));
  await expect(other.getByRole("alert")).toBeVisible();
  await other.goto(link);
  await button(other, "Use this layout").click();
  await expect(other.getByLabel("go by where the keys are")).toBeChecked();
  await other.getByLabel("go by where the keys are").uncheck();
  await other.reload();
  const learner = new Learner(other);
  await learner.openText("e`");
  await expect(hand(other, "left")).toHaveAttribute("data-finger", "thumb");
  await learner.type("e");
  await expect(caps(other, "alt-gr")).toHaveText(["L1", "L3"]);
  await other.context().close();
});

test("a link to a Japanese layout is drawn on JIS", async ({ page }) => {
  await page.goto("#/type?text=fj&layout=jp");
  await expect(
    page.getByTestId("keys").locator('[data-code="IntlYen"]'),
  ).toBeVisible();
});
