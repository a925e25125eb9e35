import { expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { assignmentOf } from "../src/features/assignments/model/testing/pupil";
import {
  findResults,
  openResult,
} from "../src/features/assignments/model/resultLink";
import { audit } from "./drivers/audit";
import { downloaded, Learner, test } from "./drivers/learner";
import {
  addPerson,
  button,
  choosePin,
  handIn,
  linkTo,
  saveRoster,
  switchTo,
} from "./drivers/school";

const opened = (link: string) => openResult(findResults(link)[0]!.seal);
const namesIn = async (backup: string) =>
  JSON.parse(await readFile(backup, "utf8")).profiles.map(
    ({ name }: { name: string }) => name,
  );

test("two pupils do one assignment in one profile, and each hands in their own @quick", async ({
  learner,
  page,
}) => {
  const steps = ["one", "two"].map(
    (text) => ({ kind: "text", title: "", text }) as const,
  );
  const link = linkTo(assignmentOf("", { steps }));
  await addPerson(page, "Ana", "Cy");
  await page.goto("#/courses/en/home-3");
  await learner.expectState("intro");
  await learner.press("Enter");
  await learner.typeShownText();
  await learner.expectState("level-complete");
  await page.goto(link);
  await learner.expectState("playing");
  await learner.type("oxne");
  await learner.expectState("level-complete");

  await page.goto(link);
  await expect(page.getByText("Ana worked on this")).toBeVisible();
  await button(page, "No, start afresh").dblclick();
  await learner.typeShownText();
  await button(page, "Who are you?").click();
  await audit(page, "a name tag");
  await button(page, "Cancel").click();
  await button(page, "Next step").click();
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
  await page.reload();
  await learner.typeShownText();
  await button(page, "Finish").click();
  await expect(page.getByLabel("Your name")).toHaveValue("");
  const bens = opened(await handIn(page, "Ben"));

  await button(page, "Not your work?").click();
  await expect(button(page, "Yes, carry on: Ben")).toBeVisible();
  await audit(page, "whose work");
  await button(page, "Yes, carry on: Ana").click();
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
  await learner.typeShownText();
  await button(page, "Finish").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ana");
  const anas = await handIn(page, "Ana Lopez");
  expect([bens, opened(anas)]).toMatchObject([
    { code: "" },
    { code: expect.stringMatching(/^\w{4}/) },
  ]);

  // Someone else who types a plain link there gets no code of hers either.
  await learner.openText("ab");
  await learner.type("ab");
  expect(opened(await handIn(page, "Di"))).toMatchObject({ code: "" });
  await page.goto(anas);
  await learner.expectFigures({ attempts: 7, errors: 1 }, page.locator("main"));
});

test("late goes by when the typing was finished", async ({ learner, page }) => {
  const steps = ["one two", "three"].map(
    (text) => ({ kind: "text", title: "", text }) as const,
  );
  const link = linkTo(
    assignmentOf("", { steps: steps.slice(0, 1), due: "2026-03-02" }),
  );
  await learner.stopTime();
  await page.goto(link);
  await learner.expectState("playing");
  await learner.typeEvery(1, "one two");
  await button(page, "Finish").click();
  await page.clock.setSystemTime(new Date("2026-03-05T09:00"));
  await button(page, "Try again: step 1").click();
  await learner.expectState("playing");
  await learner.typeEvery(0.3, "one two");
  await button(page, "Finish").click();
  expect(opened(await handIn(page, "Ana"))).toMatchObject({
    day: "2026-03-02",
  });
  await page.getByLabel("Send my better try").check();
  expect(opened(await handIn(page, "Ana"))).toMatchObject({
    day: "2026-03-05",
  });

  // Begun on time, in a tab that is left open over the date.
  await page.goto(
    linkTo(assignmentOf("three", { id: "a2", due: "2026-03-05" })),
  );
  await expect(learner.nextCharacter).toHaveText("t");
  await learner.typeEvery(1, "th");
  await page.clock.setSystemTime(new Date("2026-03-06T09:00"));
  await learner.typeEvery(1, "ree");
  await button(page, "Finish").click();
  await page.goto(await handIn(page, "Ana"));
  await expect(page.getByText("after the due date")).toBeVisible();
});

test("a pupil cannot open, export or delete the teacher's profile", async ({
  page,
  context,
}) => {
  await saveRoster(page, "Secret Sam");
  await addPerson(page, "Ms Reed", "Ben");
  const spareKey = (await page
    .getByRole("dialog")
    .locator("code")
    .textContent())!;
  await audit(page, "choosing a PIN");
  await choosePin(page, "4821");
  await page.goto("#/teach/gradebook");
  await page.reload();
  await expect(button(page, "Secret Sam")).toBeVisible();
  const leftOpen = await context.newPage();
  await leftOpen.goto("#/teach/gradebook");
  await leftOpen.getByLabel("PIN").fill("4821");
  await button(leftOpen, "Open").click();
  await expect(button(leftOpen, "Secret Sam")).toBeVisible();

  await switchTo(page, "Ben");
  await expect(leftOpen.getByLabel("PIN")).toBeVisible();
  await expect(leftOpen.getByText("Secret Sam")).toHaveCount(0);
  await page.goto("#/progress");
  expect(await namesIn(await downloaded(page, "Download backup"))).toEqual([
    "Ben",
  ]);
  await button(page, "Back up everyone").click();
  await audit(page, "everyone's backup");
  expect(await namesIn(await downloaded(page, "Leave them out"))).toEqual([
    "Ben",
  ]);
  await button(page, "Back up everyone").click();
  await page.getByLabel("PIN").fill("4821");
  expect(await namesIn(await downloaded(page, "Include them"))).toEqual([
    "Ben",
    "Ms Reed",
  ]);

  await page.goto("#/profiles");
  await button(page, "Delete Ms Reed").click();
  await page.getByRole("textbox", { name: "PIN" }).fill("0000");
  await button(page, "Continue").click();
  await expect(page.getByRole("alert")).toContainText("not the PIN");
  await expect(button(page, "Delete for good")).toHaveCount(0);
  await page.getByRole("textbox", { name: "PIN" }).fill("4821");
  await button(page, "Continue").click();
  await expect(button(page, "Delete for good")).toBeVisible();
  await button(page, "Cancel").click();

  await switchTo(page, "Ms Reed");
  await page.goto("#/teach/gradebook");
  await page.getByLabel("PIN").fill(spareKey);
  await expect(page.getByText("Secret Sam")).toHaveCount(0);
  await audit(page, "the gate");
  await button(page, "Open").click();
  await expect(button(page, "Secret Sam")).toBeVisible();
});

test("a room is not the next person's, and a first class record on a shared browser needs a PIN", async ({
  page,
}) => {
  await addPerson(page, "Ms Reed", "Ben");
  await page.goto("#/rooms");
  await button(page, "Open a room").click();
  await expect(button(page, "Close the room")).toBeVisible();
  await switchTo(page, "Ben");
  await expect(button(page, "Join")).toBeVisible();
  await page.goto("#/rooms");
  await expect(button(page, "Open a room")).toBeVisible();
  await expect(page.getByText("Back to your room")).toHaveCount(0);

  await switchTo(page, "Ms Reed");
  await saveRoster(page, "Sam");
  await page.getByLabel("New PIN").press("Escape");
  await choosePin(page, "4821");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("another person's backup is asked about, and can have a profile of its own", async ({
  learner,
  page,
  browser,
}) => {
  const ana = new Learner(await browser.newPage());
  await addPerson(ana.page, "Ana", "Cy");
  await ana.openText("abc");
  await ana.type("abc");
  await ana.expectTotals({ rounds: 1 });
  const backup = await downloaded(ana.page, "Download backup");

  await learner.openText("a");
  await learner.type("a");
  await learner.expectTotals({ rounds: 1 });
  await page.getByLabel("Import").setInputFiles(backup);
  await expect(page.getByRole("status")).toContainText(
    "the work of Ana, with 1 round",
  );
  await audit(page, "whose backup");
  await button(page, "Make a new profile for it").click();
  await expect(page.getByRole("status")).toContainText("Ana: Added 1 round");
  await learner.expectTotals({ rounds: 1, attempts: 1 });
  await switchTo(page, "Ana");
  await learner.expectTotals({ rounds: 1, attempts: 3 });
  await ana.page.close();
});

test("a pupil can say that a profile is not theirs before they type, and a long text's earlier part is asked about", async ({
  learner,
  page,
}) => {
  await addPerson(page, "Ana", "Cy");
  await page.goto(linkTo(assignmentOf("one")));
  await button(page, "Ana").click();
  await button(page, "Not my work").click();
  await expect(button(page, "Who are you?")).toBeVisible();

  const text = "a long tale. ".repeat(39).trim();
  await learner.openText(text);
  await learner.type(text.slice(0, -5));
  await page.goto("#/games");
  await expect(learner.round).toHaveCount(0);
  await learner.openText(text);
  await learner.type(text.slice(-5));
  await button(page, "No, hand in only my part").click();
  await page.goto(await handIn(page, "Ben"));
  await expect(page.getByText("Unfinished.")).toBeVisible();
  await learner.expectFigures({ attempts: 5 }, page.locator("main"));
});
