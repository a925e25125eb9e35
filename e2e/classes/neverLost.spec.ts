import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { button, Member, test, type Campus } from "../drivers/classroom";

const keystride = ({ data }: Campus, ...args: string[]) =>
  execFileSync("node", ["build/keystride.js", ...args, "--data", data]);

test("a pupil types through a lost network and a killed server, and everything arrives once", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const pupil = await campus.pupil(ana.link);
  await pupil.finish("one");
  await pupil.expectSync("saved");
  await pupil.page.context().setOffline(true);
  await pupil.finish("two");
  await pupil.expectSync("offline");
  await campus.server.stop("SIGKILL");
  await pupil.page.context().setOffline(false);
  await pupil.finish("three");

  // The server commits the next batch, and its answer never comes.
  await pupil.page.route("**/api/sync", (route) =>
    route.fetch().then(
      () => route.abort(),
      () => route.abort(),
    ),
  );
  await campus.start();
  await teacher.expectTile("Ana Silva", "rounds", 3);
  await pupil.expectSync("offline");
  await pupil.page.unrouteAll({ behavior: "wait" });
  await pupil.page.reload();
  await pupil.expectSync("saved");
  await teacher.page.reload();
  await teacher.expectTile("Ana Silva", "rounds", 3);
  await (
    await campus.pupil(ana.link)
  ).expectTotals({ rounds: 3, attempts: 11 });
});

test("two devices that worked apart end up the same, and what was deleted stays deleted", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const [school, home] = [
    await campus.pupil(ana.link),
    await campus.pupil(ana.link),
  ];
  await school.openText("unwanted", "&title=Unwanted");
  await school.type("unwanted");
  await home.expectTotals({ rounds: 1 });
  await home.page
    .getByRole("link", { name: /Unwanted/ })
    .last()
    .click();
  // Its journal is fetched as it is opened.
  await expect(home.page.getByText("Replay").first()).toBeVisible();
  await expect(home.page.getByRole("alert")).toHaveCount(0);

  for (const { page } of [school, home])
    await page.route("**/api/*", (route) => route.abort());
  await button(home.page, "Delete this round").click();
  await button(home.page, "Delete").click();
  await home.expectFigures({}, home.page.getByTestId("totals"));
  await expect(home.page.getByText("The round is deleted.")).toBeVisible();
  await home.finish("at home");
  await home.choose("Theme", "Dark");
  await school.finish("in class");
  await school.choose("Text size", "Large");
  for (const { page } of [school, home]) await page.unrouteAll();

  for (const device of [school, home, await campus.pupil(ana.link)]) {
    await device.expectTotals({ rounds: 2, attempts: 15 });
    await expect(device.page.locator("html")).toHaveAttribute(
      "data-theme",
      "dark",
    );
    await expect(device.page.locator("html")).toHaveAttribute(
      "data-text-size",
      "large",
    );
  }
  await teacher.expectTile("Ana Silva", "rounds", 2);
});

test("a lost database is named, pupils carry on, and a restored one is given what it lacks", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const backup = join(campus.data, "friday.sqlite");
  const pupil = await campus.pupil(ana.link);
  await pupil.finish("before");
  await pupil.expectSync("saved");
  keystride(campus, "backup", backup);
  await pupil.finish("after");
  await pupil.expectSync("saved");

  for (const end of ["", "-wal", "-shm"])
    rmSync(join(campus.data, `keystride.sqlite${end}`));
  await pupil.finish("meanwhile");
  await expect(pupil.page.getByRole("alert")).toContainText(
    "cannot reach its database",
  );
  expect(campus.server.output()).toContain("cannot be reached or written to");
  await campus.server.stop();
  await campus.start();
  await expect(pupil.page.getByRole("alert")).toContainText("another database");

  keystride(campus, "restore", backup);
  await pupil.expectSync("saved");
  await teacher.page.reload();
  await teacher.expectTile("Ana Silva", "rounds", 3);
});

test("a paired device is signed in, is listed, and can be signed out from the first", async ({
  campus,
}) => {
  const { ana } = await campus.lesson();
  const first = await campus.pupil(ana.link);
  await first.finish("hello");
  await first.page
    .getByRole("link", { name: "Ana Silva: your devices" })
    .click();
  await button(first.page, "Pair another device").click();
  const pairing = await first.page
    .getByLabel("Link", { exact: true })
    .inputValue();
  const second = new Member(await campus.computer());
  await second.page.goto(pairing);
  await button(second.page, "Continue").click();
  await second.expectSync("saved");
  await second.expectTotals({ rounds: 1 });
  const third = await campus.computer();
  await third.goto(pairing);
  await expect(third.getByRole("alert")).toContainText("has been used");

  await button(first.page, "Close").click();
  await button(first.page, "Sign it out").click();
  await expect(second.sync).toHaveCount(0);
  await expect.poll(() => second.stored()).not.toContain("hello");
});

test("a browser that a restored server does not know keeps its copy, and sends it at the next sign-in", async ({
  campus,
}) => {
  const { teacher, ana } = await campus.lesson();
  const backup = join(campus.data, "sunday.sqlite");
  keystride(campus, "backup", backup);
  const pupil = await campus.pupil(ana.link);
  await pupil.finish("monday");
  await teacher.expectTile("Ana Silva", "rounds", 1);
  keystride(campus, "restore", backup, "--replace");
  await teacher.page.reload();
  await teacher.expectTile("Ana Silva", "rounds", 0);
  await pupil.page.reload();
  await expect(
    pupil.page.getByText("has not reached the server yet"),
  ).toBeVisible();
  await pupil.showCard(ana.link);
  await teacher.expectTile("Ana Silva", "rounds", 1);
});
