import { expect, type Page } from "@playwright/test";
import { audit } from "./drivers/audit";
import { test, type Learner } from "./drivers/learner";

const picker = (page: Page) =>
  page.getByRole("combobox", { name: "Language typed" });
const stat = (learner: Learner, name: string) =>
  learner.round.locator(`[data-stat="${name}"]`).first();
const storedSettings = (page: Page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((one) =>
      /^(?!.*revision).*settings/.test(one),
    );
    return JSON.parse(localStorage.getItem(key ?? "") ?? "null") as unknown;
  });
const withoutLayoutMap = (page: Page) =>
  page.addInitScript(() =>
    Object.defineProperty(navigator, "keyboard", { value: undefined }),
  );

test("French on a US keyboard is spelt rightly, takes bare letters, and has its own records", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=5");
  await learner.typeShownText();
  await learner.expectState("level-complete");
  await page.goto("#/settings");
  await picker(page).selectOption("fr");
  await expect(
    page.getByRole("button", { name: "Use the layout French" }),
  ).toBeVisible();
  await audit(page, "typed language");
  await page.goto("#/test");
  await expect(page).toHaveURL(/seconds=30&language=fr/);
  await page.goto("#/test?words=40&language=fr&seed=1");
  await expect(learner.text).toContainText(/[éèà]/);
  await audit(page, "typed language");
  const text = await learner.shownText();
  await learner.type(text.normalize("NFD").replace(/\p{M}/gu, ""));
  await learner.expectState("level-complete");
  await expect(stat(learner, "errors")).toHaveAttribute("value", "0");

  await page.goto("#/progress");
  await picker(page).selectOption("fr");
  await expect(
    page.getByTestId("totals").locator('[data-stat="rounds"]'),
  ).toHaveAttribute("value", "1");
  await page.goto("#/test?words=40&seed=1");
  expect(await learner.shownText()).toMatch(/^[a-zI' ]+$/);
});

test("a letter that is written out as two is typed so", async ({ learner }) => {
  await learner.openText("sœur et cœur là", "&language=fr");
  await learner.type("soeur et c");
  await expect(learner.text).toHaveText("soeur et cœur là");
  await expect(learner.nextCharacter).toHaveText("œ");
  await learner.type("oeur la");
  await learner.expectState("level-complete");
  await expect(stat(learner, "errors")).toHaveAttribute("value", "0");
});

test("a link in another script leads to a layout that has it, by place", async ({
  learner,
  page,
}) => {
  await learner.openText("да", "&language=ru");
  await learner.type("lf");
  await learner.expectState("level-complete");
  await expect(stat(learner, "errors")).toHaveAttribute("value", "0");
  await page.goto("#/test?words=10&language=ru");
  await expect(
    page.getByText("your keys type as they do on Russian"),
  ).toBeVisible();
  expect(await storedSettings(page)).toBeNull();
  for (const option of ["language=klingon", "layout=klingon"]) {
    await page.goto(`#/test?words=10&${option}`);
    await expect(page.getByRole("alert")).toContainText(option);
  }
});

test("the levels, the coach and the course follow the language typed", async ({
  learner,
  page,
}) => {
  await page.goto("#/settings");
  await picker(page).selectOption("ru");
  await expect(
    page.getByText("your keys type as they do on Russian"),
  ).toBeVisible();
  for (const route of ["#/levels/1", "#/levels/7", "#/coach"]) {
    await page.goto("#/settings");
    await page.goto(route);
    expect(await learner.shownText()).toMatch(/^[^a-z]*[а-я][^a-z]*$/);
  }
  await page.goto("#/settings");
  await picker(page).selectOption("");
  await expect(page.getByText("English (US)")).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("a first visit guesses, and the welcome is not interrupted", async ({
    learner,
    page,
  }) => {
    await withoutLayoutMap(page);
    await page.goto("#/");
    const text = await learner.shownText();
    expect(await storedSettings(page)).toBeNull();
    await page.keyboard.type(text, { delay: 20 });
    await expect(page).toHaveURL(/levels\/1/);
    expect(await storedSettings(page)).toMatchObject({
      layout: "de",
      language: "de",
    });
    await page.goto("#/test");
    await expect(page).toHaveURL(/language=de/);
  });

  test("someone who has settings keeps them", async ({ learner, page }) => {
    await page.addInitScript(() =>
      localStorage.setItem(
        "keystride:settings",
        '{"version":1,"theme":"dark"}',
      ),
    );
    await page.goto("#/test");
    await learner.type((await learner.shownText()).slice(0, 3));
    await expect(page).toHaveURL(/test$/);
    expect(await storedSettings(page)).toEqual({ version: 1, theme: "dark" });
  });
});
