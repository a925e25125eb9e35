import { expect } from "@playwright/test";
import { button, link, test } from "../drivers/classroom";
import { homework } from "./homework";

test("a pupil's work reaches the teacher by itself, and follows the pupil @quick", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  expect(pupil.page.url()).not.toContain("card");
  await pupil.press("Enter");
  await pupil.expectState("intro");
  await pupil.type("fj ");
  await pupil.typeShownText();
  await pupil.expectState("level-complete");
  await teacher.expectTile("Ana Silva", "rounds", 1);
  await teacher.expectTile("Ben Cole", "presence", "off");
  await pupil.choose("Theme", "Dark");
  await pupil.expectSync("saved");
  await pupil.page.context().close();

  await teacher.setWork(homework("the cat sat", "a dog ran"), {
    due: "2099-01-05",
  });
  const row = teacher.page.getByRole("row", { name: "Ana Silva" });
  await expect(row).toContainText("to do");

  const wiped = await campus.pupil(ana.link);
  await expect(wiped.page.getByText("Lesson 2 of 70")).toBeVisible();
  await expect(wiped.page.locator("html")).toHaveAttribute(
    "data-theme",
    "dark",
  );
  await expect(wiped.page.getByText(/Due (5 Jan|Jan 5)/)).toBeVisible();
  await link(wiped.page, "Open Homework").click();
  await wiped.typeShownText();
  await expect(row).toContainText("1/2");
  await button(wiped.page, "Next step").click();
  await wiped.typeShownText();
  await button(wiped.page, "Finish").click();
  await expect(wiped.page.getByText("Your teacher has it.")).toBeVisible();
  await expect(row).toContainText("100%");
});

test("a child gets in by name and picture only while the door is open, and five wrong ones lock the name", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const code = (await teacher.page.getByTestId("class-code").textContent())!;
  const { page } = await campus.pupil();
  await page.goto("#/");
  await link(page, "Sign in").click();
  await page.getByLabel("Code").fill(` ${code.toLowerCase()} `);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("door is shut");
  await button(teacher.page, "Open the door").dblclick();
  await button(page, "Ana S.").dblclick();
  await expect(page.getByText("Find your picture.")).toBeVisible();
  for (let wrong = 1; wrong <= 5; wrong++) {
    await expect(page.getByRole("alert")).toHaveCount(Number(wrong > 1));
    const answered = page.waitForResponse("**/showPicture");
    await button(page, ana.picture === "Cat" ? "Dog" : "Cat").click();
    await answered;
    await expect(page.getByRole("alert")).toContainText(
      wrong < 5 ? "not your picture" : "free your name",
    );
  }
  await button(teacher.page, "Free the name of Ana Silva").click();
  await expect(teacher.tile("Ana Silva").getByRole("button")).toHaveCount(0);
  await button(page, ana.picture).click();
  await expect(
    page.getByRole("heading", { name: "Hello, Ana Silva" }),
  ).toBeVisible();
});

test("the live view puts who is stuck first, with their key, and the projector shows neither", async ({
  campus,
}) => {
  const { teacher, ben } = await campus.lesson();
  const pupil = await campus.pupil();
  await pupil.page.goto("#/join");
  await pupil.page.getByLabel("Code").fill(ben.code);
  await pupil.press("Enter");
  await teacher.expectTile("Ben Cole", "presence", "away");
  await pupil.openText("the quick brown fox", "&title=Foxes");
  await pupil.type("the ");
  await teacher.expectTile("Ben Cole", "presence", "typing");
  await pupil.type("www");
  await teacher.expectTile("Ben Cole", "presence", "stuck");
  await expect(teacher.page.getByTestId("pupil").first()).toHaveText(
    /Ben Cole.*Stuck on “q”.*Foxes.*WPM · 57%/,
  );
  await link(teacher.page, "Projector view").click();
  await expect(teacher.page.getByTestId("pupil")).toHaveText([
    "Ana S.Off",
    "Ben C.Typing",
  ]);
  await link(teacher.page, "Leave the projector view").click();
  await pupil.press("Escape");
  await teacher.expectTile("Ben Cole", "presence", "away");
  await pupil.page.context().setOffline(true);
  await teacher.expectTile("Ben Cole", "presence", "off");
});

test("a class's settings, its call to a lesson and its race reach a pupil", async ({
  campus,
}) => {
  const { teacher, ana, address } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  await teacher.tab("Settings");
  await teacher.page.getByLabel("Target WPM").fill("15");
  await teacher.page.getByLabel("At a wrong key").selectOption("free");
  await teacher.page.getByLabel("Layout").selectOption("gb");
  await teacher.page.getByLabel("Games are open").uncheck();
  await button(teacher.page, "Save").click();
  await expect(pupil.page.getByText("Aim for 15 words a minute")).toBeVisible();
  for (const game of ["garden", "arcade", "arcade/windfall"]) {
    await pupil.page.goto(`#/${game}`);
    await pupil.page.reload();
    await expect(pupil.page.getByRole("alert")).toContainText(
      "closed the games",
    );
  }
  await pupil.page.goto("#/ten-key");
  await link(pupil.page, "Fill in forms").click();
  await pupil.expectState("playing");
  await pupil.page.goto("#/settings");
  await expect(pupil.page.getByText("English (UK)")).toBeVisible();
  await expect(pupil.page.getByRole("radio", { name: "Free" })).toBeChecked();
  await pupil.press("Control+k");
  const commands = pupil.page.getByRole("option");
  await expect(commands.filter({ hasText: "Sound: On" })).toHaveCount(1);
  await expect(
    commands.filter({ hasText: /Word Garden|arcade|Keyboard layout|Rule for/ }),
  ).toHaveCount(0);
  await pupil.press("Escape");

  await teacher.page.getByLabel("Layout").selectOption("");
  await button(teacher.page, "Save").click();
  await expect(pupil.page.getByText("English (US)")).toBeVisible();

  await teacher.tab("Live");
  await button(teacher.page, "Everyone to a lesson").click();
  await teacher.page
    .getByLabel("Lesson", { exact: true })
    .selectOption({ index: 2 });
  await button(teacher.page, "Send them now").click();
  await pupil.expectState("intro");
  await link(pupil.page, "Keystride").click();
  await pupil.page.reload();
  await pupil.expectSync("saved");
  await expect(
    pupil.page.getByRole("heading", { name: "Hello" }),
  ).toBeVisible();

  await button(teacher.page, "Start a race").click();
  await button(pupil.page, "Join the race").click();
  await expect(teacher.page.getByText("Ana S.")).toBeVisible();
  await teacher.page.getByLabel("Race text").fill("run fast now");
  await button(teacher.page, "Start").click();
  await expect(pupil.round).toHaveAttribute("data-clock", "running");
  await pupil.page.keyboard.type("run fast now", { delay: 110 });
  await expect(teacher.page.getByTestId("podium")).toBeVisible();
  await teacher.page.goto(address);
  await teacher.expectTile("Ana Silva", "rounds", 1);
  await teacher.tab("Work");
  await expect(
    teacher.page.getByRole("row", { name: "Ana Silva" }),
  ).toContainText("100%");
});

test("a teacher replays any round, and of a pupil's own text sees only the time", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  await pupil.openText("lazy dogs", "&title=Dogs");
  await pupil.type("laxxzy dogs");
  await pupil.page.goto("#/practise");
  await pupil.page
    .locator("input[type=file]")
    .first()
    .setInputFiles({
      name: "diary.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("my secret diary"),
    });
  await pupil.expectState("playing");
  await pupil.type("my sxxx");
  await expect(teacher.tile("Ana Silva")).toHaveText(
    "Ana SilvaStuckTheir own text or song",
  );
  await pupil.type("ecret diary");
  await teacher.expectTile("Ana Silva", "rounds", 2);
  await link(teacher.page, "Ana Silva").click();
  await expect(teacher.page.getByText("Their own text or song")).toBeVisible();
  await expect(teacher.page.locator("main")).not.toContainText("diary");
  await link(teacher.page, "Replay").click();
  await expect(
    teacher.page.getByRole("heading", { name: "Dogs" }),
  ).toBeVisible();
  await expect(teacher.page.locator('[data-stat="accuracy"]')).toHaveAttribute(
    "value",
    String(9 / 11),
  );
});

test("a file host offers no classes", async ({ campus }) => {
  await campus.server.stop();
  await campus.start(["--no-classes"]);
  const { page } = await campus.pupil();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("#/teach");
  await expect(link(page, "Gradebook")).toBeVisible();
  await expect(link(page, /^(Sign in|Classes)$/)).toHaveCount(0);
  await page.goto("#/join/BCDFGH");
  await expect(page.getByRole("alert")).toContainText("no school’s server");
  expect(asked.filter((url) => url.includes("/api/"))).toEqual([]);
});
