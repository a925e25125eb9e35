import { expect, type Page } from "@playwright/test";
import { markOfCourse, resumeCode } from "../src/core/courses/resumeCode";
import { audit } from "./drivers/audit";
import { typeOn, withoutLayoutMap } from "./drivers/computer";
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

test("a letter that is written out as two takes both keys, or the first alone", async ({
  learner,
}) => {
  await learner.openText("sœur et cœur là", "&language=fr");
  await learner.type("soeur et c");
  await expect(learner.text).toHaveText("sœur et cœur là");
  await expect(learner.nextCharacter).toHaveText("œ");
  await learner.type("our la");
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
    await typeOn(page, "de", text);
    await expect(page).toHaveURL(/levels\/1/);
    expect(await storedSettings(page)).toMatchObject({
      layout: "de",
      language: "",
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

test("a resume code brings back a course's language", async ({
  learner,
  page,
}) => {
  await page.goto("#/resume");
  const code = resumeCode({
    stars: [3],
    place: 1,
    mark: markOfCourse("us@fr"),
  });
  await page.getByRole("textbox").fill(code);
  await learner.press("Enter");
  await expect(page).toHaveURL(/courses/);
  expect(await storedSettings(page)).toMatchObject({
    layout: "us",
    language: "fr",
  });
  await expect(page.getByText(code)).toBeVisible();
});

test("an assignment sets the language and the layout", async ({
  learner,
  page,
}) => {
  await page.goto("#/teach");
  await page.getByLabel("Text to type").fill("a");
  await page.getByRole("button", { name: "Another layout" }).click();
  const step = page.getByRole("group", { name: "Step 2" });
  await step.getByLabel("Layout", { exact: true }).selectOption("us");
  await step
    .getByRole("combobox", { name: "Language typed" })
    .selectOption("fr");
  await step.getByLabel("Text to type").fill("été");
  await page.getByRole("button", { name: "Preview the next step" }).click();
  await expect(page.getByTestId("next-keys")).toBeAttached();
  await page.goto(await page.getByLabel("Assignment link").inputValue());
  await learner.typeShownText();
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(learner.text).toHaveText("été");
  await learner.type("ete");
  await learner.expectFigures({ attempts: 3, errors: 0 });
});

test("what stays English says so, and the coach spells the language rightly", async ({
  learner,
  page,
}) => {
  await page.goto("#/test?words=5");
  await expect(
    learner.round.getByText("200 common words", { exact: true }),
  ).toBeVisible();
  await page.goto("#/settings");
  await picker(page).selectOption("tr");
  await expect(
    page.getByRole("button", { name: "Use the layout Turkish (Q)" }),
  ).toBeVisible();
  for (const [route, said] of [
    ["test?words=5", "200 common words · English"],
    ["test?words=5&language=tr", "200 common words"],
    ["test?material=prose", "As employers give it · English"],
    ["dictation", "Type what you hear · English"],
    ["practise", "Dictation · English"],
  ] as const) {
    await page.goto(`#/${route}`);
    await expect(page.getByText(said, { exact: true })).toBeVisible();
  }
  await page.goto("#/coach");
  await expect(learner.round).toContainText("of 29 letters");
  const text = await learner.shownText();
  await learner.type(
    text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i"),
  );
  await expect(stat(learner, "errors")).toHaveAttribute("value", "0");
});
