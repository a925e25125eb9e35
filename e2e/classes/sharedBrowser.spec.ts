import { expect } from "@playwright/test";
import { button, link, Member, test } from "../drivers/classroom";

test("signing out leaves nothing behind, and the next child's tabs are theirs @quick", async ({
  campus,
}) => {
  const { teacher, ana, ben } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  await pupil.finish("anas words");
  const leftOpen = new Member(await campus.tab(pupil.page.context()));
  await leftOpen.openText("half of this");
  await leftOpen.type("half");
  await pupil.signOut();
  await expect(leftOpen.page).toHaveURL(/#\/join$/);
  await teacher.expectTile("Ana Silva", "rounds", 2);
  await expect.poll(() => pupil.stored()).not.toMatch(/Ana|anas words|half of/);

  await pupil.showCard(ben.link);
  await expect(link(leftOpen.page, "Ben Cole: your devices")).toBeVisible();
  await leftOpen.finish("bens words");
  await teacher.expectTile("Ben Cole", "rounds", 1);
  await teacher.expectTile("Ana Silva", "rounds", 2);
});

test("work that is unsent at sign-out is out of sight, and is sent under its owner later", async ({
  campus,
}) => {
  const { teacher, ana, ben } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  await pupil.page.route(/api\/(sync|send|signOut)/, (route) => route.abort());
  await pupil.finish("anas words");
  await pupil.signOut();
  await expect(
    pupil.page.getByText("has not reached the server yet"),
  ).toBeVisible();
  await pupil.page.goto("#/profiles");
  await expect(pupil.page.getByText("Add a person")).toBeVisible();
  await expect(pupil.page.locator("body")).not.toContainText("Ana");
  await pupil.showCard(ben.link);
  await pupil.page.reload();
  expect(await pupil.stored()).toContain("anas words");
  await teacher.expectTile("Ana Silva", "rounds", 0);

  await pupil.page.unrouteAll();
  await teacher.expectTile("Ana Silva", "rounds", 1);
  await teacher.expectTile("Ben Cole", "rounds", 0);
  await expect.poll(() => pupil.stored()).not.toContain("anas words");
  await pupil.expectSync("saved");
});

for (const isOwn of [false, true]) {
  test(`on ${isOwn ? "their own" : "a shared"} computer, a sign-in ${isOwn ? "outlasts" : "ends with"} the browser, and half an hour unused`, async ({
    campus,
  }) => {
    const { teacher, ana } = await campus.lesson();
    const pupil = await campus.pupil(ana.link);
    await pupil.page.goto("#/account");
    const own = pupil.page.getByLabel("This is my own computer");
    if (isOwn)
      await Promise.all([
        pupil.page.waitForResponse("**/claimDevice"),
        own.check(),
      ]);
    await pupil.page.route(/api\/(sync|send)/, (route) => route.abort());
    await pupil.finish("last words");
    await expect.poll(() => pupil.stored()).toContain('"finished"');

    const { cookies, origins } = await pupil.page
      .context()
      .storageState({ indexedDB: true });
    expect(
      cookies.every(
        ({ httpOnly, sameSite }) => httpOnly && sameSite === "Strict",
      ),
    ).toBe(true);
    const lasting = cookies.filter(({ expires }) => expires > 0);
    const next = new Member(
      await campus.computer({ storageState: { cookies: lasting, origins } }),
    );
    await next.page.goto("#/");
    await teacher.expectTile("Ana Silva", "rounds", 1);
    await expect(
      link(next.page, isOwn ? "Ana Silva: your devices" : "Sign in"),
    ).toBeVisible();

    await next.showCard(ana.link);
    await next.page.clock.setSystemTime(Date.now() + 31 * 60_000);
    await next.press("a");
    await expect(
      link(next.page, isOwn ? "Ana Silva: your devices" : "Sign in"),
    ).toBeVisible();
  });
}

test("earlier work goes along only when the pupil says that it is theirs", async ({
  campus,
}) => {
  const { teacher, ana, ben } = await campus.lesson();
  const pupil = await campus.pupil();
  await pupil.finish("typed before");
  await pupil.showCard(ben.link);
  await button(pupil.page, "No, leave it here").click();
  await pupil.signOut();
  await pupil.expectTotals({ rounds: 1 });

  await pupil.showCard(ana.link);
  await button(pupil.page, "Yes, it is mine").dblclick();
  await teacher.expectTile("Ana Silva", "rounds", 1);
  await teacher.expectTile("Ben Cole", "rounds", 0);
  await pupil.expectTotals({ rounds: 1, attempts: 12 });
  await pupil.signOut();
  await expect.poll(() => pupil.stored()).not.toContain("typed before");
});

test("a teacher who opens a card is asked before being signed out", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  await teacher.page.goto(ana.link);
  await link(teacher.page, "Stay signed in").click();
  await expect(link(teacher.page, "Your classes")).toBeVisible();
});

test("a card's tab that was left waiting does not take the browser from the next child", async ({
  campus,
}) => {
  const { ana, ben } = await campus.lesson();
  const waiting = await campus.pupil();
  await waiting.page.route("**/api/showCard", (route) => route.abort());
  await waiting.page.goto(ana.link);
  await expect(waiting.page.getByRole("alert")).toContainText(
    "cannot be reached",
  );
  const next = new Member(await campus.tab(waiting.page.context()));
  await next.showCard(ben.link);
  await waiting.page.unrouteAll();
  await expect(
    waiting.page.getByRole("heading", { name: "Hello, Ben Cole" }),
  ).toBeVisible();
});
