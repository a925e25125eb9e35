import { expect, type Page } from "@playwright/test";
import { markOfCourse, resumeCode } from "../src/core/courses/resumeCode";
import { blankAssignment } from "../src/features/assignments/model/assignment";
import {
  assignmentOf,
  resultOf,
} from "../src/features/assignments/model/testing/pupil";
import {
  resultHref,
  sealResult,
} from "../src/features/assignments/model/resultLink";
import { test } from "./drivers/learner";
import { addPerson, linkTo, paste } from "./drivers/school";

const UNFETCHED = "A language could not be fetched";

const pickPage = (page: Page, language: string) =>
  page.locator(`button[lang=${language}]`).click();
const pickTyped = (page: Page, language: string) =>
  page.locator("[data-setting=language] select").selectOption(language);
const expectPageIn = (page: Page, language: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", language);

const stored = (page: Page, store: string) =>
  page.evaluate(async (store) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>(
        (resolve) => (request.onsuccess = () => resolve(request.result)),
      );
    const database = await done(indexedDB.open("keystride"));
    const all = await done<Record<string, unknown>[]>(
      database.transaction(store).objectStore(store).getAll(),
    );
    database.close();
    return all;
  }, store);

test("languages chosen in another tab leave a round alone, and come with the next screen", async ({
  learner,
  page,
  context,
}) => {
  // A remembered test is given its language as the screen opens.
  await page.goto("#/test");
  await page
    .getByRole("group", { name: "Kind of test" })
    .getByText("60", { exact: true })
    .click();
  await page.goto("#/type?text=hello");
  await learner.expectState("playing");
  await learner.type("h");
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1000);
  await learner.type("el");
  await learner.press("Escape");
  const other = await context.newPage();
  await other.goto("#/settings");
  await pickTyped(other, "de");
  await pickPage(other, "fr");
  await expectPageIn(other, "fr");
  await page.waitForTimeout(1000);

  await learner.expectState("paused");
  await learner.press("Enter");
  await learner.type("lo");
  await learner.expectState("level-complete");
  await learner.expectFigures({ attempts: 5, errors: 0 });
  await page.goto("#/test");
  await expectPageIn(page, "fr");
  await expect(page).toHaveURL(/language=de/);
});

test("someone who has typed on a screen does not leave their languages to the next person", async ({
  learner,
  page,
}) => {
  await addPerson(page, "Ana", "Ben");
  await page.goto("#/settings");
  await pickTyped(page, "ar");
  await pickPage(page, "ar");
  await expectPageIn(page, "ar");
  await page.goto("#/games");
  await page.getByRole("button", { name: "Ana" }).click();
  await page.waitForTimeout(500);
  await learner.press("Shift");
  await page.getByRole("dialog").getByRole("button", { name: "Ben" }).click();
  await expectPageIn(page, "en");
  await page.goto("#/settings");
  await expect(page.locator("[data-setting=language] select")).toHaveValue("");
});

test("a catalog that cannot be fetched is reported, and choosing it again tries again", async ({
  page,
}) => {
  await page.route("**/in.fr.*", (route) => route.abort());
  await page.goto("#/settings");
  await pickPage(page, "fr");
  await expect(page.getByText(UNFETCHED)).toBeVisible();
  await page.unrouteAll();
  await pickPage(page, "fr");
  await expectPageIn(page, "fr");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a language's layout that cannot be fetched is reported", async ({
  page,
}) => {
  await page.route("**/layouts/ru.json", (route) => route.abort());
  await page.goto("#/settings");
  await pickTyped(page, "ru");
  await expect(page.getByText("layout could not be fetched")).toBeVisible();
});

test("words that cannot be fetched are reported, move no coach, and blame no resume code", async ({
  learner,
  page,
}) => {
  await page.goto("#/settings");
  await pickTyped(page, "fr");
  await page.goto("#/coach");
  await expect
    .poll(() => stored(page, "coaches"))
    .toMatchObject([{ layout: "us@fr" }]);
  const [{ alphabet } = {}] = await stored(page, "coaches");

  await page.route("**/in.fr.*", (route) => route.abort());
  await page.reload();
  await learner.expectState("playing");
  await expect(page.getByText(UNFETCHED)).toBeVisible();
  expect((await stored(page, "coaches"))[0]?.alphabet).toEqual(alphabet);

  await page.goto("#/resume");
  // Its last lessons are of words and sentences.
  const stars = Array<number>(40).fill(3);
  await page
    .getByRole("textbox")
    .fill(resumeCode({ stars, place: 1, mark: markOfCourse("us@fr") }));
  await learner.press("Enter");
  await expect(page.getByRole("main")).toContainText("could not be fetched");
});

test("an assignment's English test is not counted as the language that a pupil types", async ({
  learner,
  page,
}) => {
  await page.goto("#/settings");
  await pickTyped(page, "fr");
  await expect(page.getByText("Your layout has no")).toBeVisible();
  await page.goto(
    linkTo({
      ...blankAssignment("english"),
      steps: [{ kind: "test", seconds: 60, text: "the of" }],
    }),
  );
  await learner.expectState("playing");
  await learner.type("the");
  await page.goto("#/progress");
  await expect.poll(() => stored(page, "rounds")).toHaveLength(1);
  expect((await stored(page, "rounds"))[0]?.language).toBeUndefined();
});

test("the start page and the history word the last round in the page's language", async ({
  learner,
  page,
}) => {
  for (const [route, english] of [
    ["#/test?words=5", /Typing test|word test/],
    ["#/coach", /The coach|weak keys/],
  ] as const) {
    await page.goto(`./${route}`);
    await learner.typeShownText();
    await learner.expectState("level-complete");
    await page.goto("#/");
    await expect(page.getByRole("main")).toContainText(english);
    for (const screen of ["#/", "#/progress"]) {
      await page.goto(`?lang=de${screen}`);
      await expect(
        page.getByRole("heading", { level: 2 }).first(),
      ).toBeVisible();
      await expect(page.getByRole("main")).not.toContainText(english);
    }
  }
});

test("an untitled assignment's results are named in the teacher's language", async ({
  page,
}) => {
  const result = resultOf("Ana Silva", assignmentOf("ab", { title: "" }));
  await paste(page, result);
  await expect(page.getByRole("main")).toContainText("Typing assignment");
  for (const screen of ["#/teach/gradebook", resultHref(sealResult(result)!)]) {
    await page.goto(`?lang=de${screen}`);
    await expect(page.getByRole("main")).toContainText("Ana Silva");
    await expect(page.getByRole("main")).not.toContainText("Typing assignment");
  }
});
