import { readdir } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import version1 from "../src/features/assignments/model/testing/version1.json" with { type: "json" };
import { blankAssignment } from "../src/features/assignments/model/assignment";
import { assignmentHref } from "../src/features/assignments/model/assignmentLink";
import { fileHost } from "./drivers/fileHost";
import { Learner, test as base } from "./drivers/learner";

const test = base.extend<{ host: Awaited<ReturnType<typeof fileHost>> }>({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, provide) => {
    const host = await fileHost();
    await provide(host);
    host.close();
  },
  baseURL: ({ host }, provide) => provide(host.address),
});

const SLOWLY = { timeout: 45_000 };

async function copyIsKept(page: Page) {
  await page.goto("#/settings");
  await expect(page.getByText("works here with no network")).toBeVisible(
    SLOWLY,
  );
}

/** Under a debugger, Chromium keeps the old worker running, and the new one waits for it. */
async function stopOldWorkerOnRelease(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let old: string | undefined;
  let hasNew = false;
  devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status, runningStatus } of versions) {
      if (status === "activated") old ??= versionId;
      hasNew ||= status === "installed";
      if (hasNew && versionId === old && runningStatus === "running")
        void devtools.send("ServiceWorker.stopWorker", { versionId });
    }
  });
  await devtools.send("ServiceWorker.enable");
}

const keptScripts = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) =>
        (await caches.open(name)).keys(),
      ),
    );
    return kept
      .flat()
      .map(({ url }) => url)
      .filter((url) => /assets\/index-.*js/.test(url));
  });

test("after one visit, everything but rooms works with the network off @quick", async ({
  learner,
  page,
  context,
  host,
}) => {
  await page.goto("#/type?text=z&layout=de");
  await learner.expectState("playing");
  await copyIsKept(page);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({
    errors: [],
    manifest: { startUrl: host.address, scope: host.address },
  });
  await page.goto(`#/type?text=${encodeURIComponent("नमक")}&scheme=inscript`);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts].some(
          ({ family, status }) =>
            family.includes("Devanagari") && status === "loaded",
        ),
      ),
    )
    .toBe(true);
  expect(
    host.asked.filter((url) =>
      /Rooms.*js|noto-sans-(sc|jp|kr)|layouts\/fr/.test(url),
    ),
  ).toEqual([]);

  host.setNetwork("off");
  await devtools.send("Network.clearBrowserCache");
  await page.reload();
  await learner.expectState("playing");
  await learner.openText("z", "&layout=de");
  await expect(page.getByText("could not be fetched")).toHaveCount(0);

  await page.goto("#/courses/en/home-1");
  await learner.expectState("intro");
  await learner.press("Enter");
  await learner.typeShownText();
  await expect(page.locator(".recharts-wrapper")).toBeVisible();
  await page.goto(version1.assignmentLink);
  await expect(page.getByRole("heading", { name: "Café" })).toBeVisible();

  await learner.openText("offline");
  await learner.type("offxline");
  await page.getByLabel("Your name").fill("Ana Ruiz");
  await page.getByRole("button", { name: "Hand in" }).click();
  const link = await page.getByLabel("Result link").inputValue();
  await page.goto("#/teach/gradebook");
  await page.getByLabel("Paste result links").fill(link);
  await page.getByRole("button", { name: "Add results" }).click();
  await expect(page.getByRole("rowheader", { name: "Ana Ruiz" })).toBeVisible();

  await page.goto("#/lyrics?text=one+two");
  for (const label of ["one", "two"])
    await page.locator(`[data-label="${label}"]`).click();
  await learner.expectState("level-complete");
  await page.goto("#/grammar?ask=She+[wrote]+it.");
  await page.getByLabel("Your answer").fill("wrote");
  await learner.press("Enter");
  await expect(page.locator('[data-verdict="right"]')).toBeVisible();
  await page.goto("#/garden?words=start,spell");
  await expect(page.locator("[data-letter]")).toHaveCount(5);
  await learner.type("start");
  await expect(page.locator('[data-verdict="solved"]')).toBeVisible();

  await page.goto("#/type?text=a&layout=fr");
  await expect(page.getByRole("alert")).toContainText(
    "The layout fr could not be fetched",
  );
  await page.goto("#/rooms");
  await expect(page.getByRole("alert")).toContainText(
    "Live rooms need a network",
  );
  await page.goto("#/lyrics?play=arirang");
  await expect(page.getByText("A font could not be fetched")).toBeVisible();

  host.setNetwork("silent");
  await page.goto("#/progress");
  await page.reload();
  await expect(page.getByTestId("totals")).toBeVisible();
});

test("nothing is kept until the screen is ready for its first key", async ({
  learner,
  page,
  host,
}) => {
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route("**/LessonScreen-*.js", async (route) => {
    await held;
    await route.continue();
  });
  await learner.stopTime();
  await page.goto("#/courses/en/home-1", { waitUntil: "commit" });
  await page.getByRole("navigation").waitFor();
  await Promise.all([page.waitForResponse(/offlineCopy-/), learner.wait(3)]);
  await learner.wait(10);
  expect(host.asked.join()).not.toContain("sw.js");
  letThrough();
  await learner.expectState("intro");
  await expect
    .poll(async () => {
      await learner.wait(1);
      return host.asked.join();
    })
    .toContain("sw.js");
});

test("a release leaves a round and its tab alone, and is there for the next tab", async ({
  learner,
  page,
  context,
  host,
}, info) => {
  await copyIsKept(page);
  await learner.openText("old and new", "&blur=continue");
  await learner.type("old");
  await page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () =>
      Reflect.set(window, "hasNewWorker", true);
  });
  await stopOldWorkerOnRelease(page);
  await host.release(info.outputPath("next"));

  const next = new Learner(await context.newPage());
  await next.page.goto("#/settings");
  await expect(next.page.locator("html")).toHaveAttribute(
    "data-release",
    "next",
  );
  await page.waitForFunction("window.hasNewWorker", null, SLOWLY);
  await next.page.reload();
  await copyIsKept(next.page);

  await learner.type(" and new");
  await learner.expectFigures({ attempts: 11, errors: 0 });
  await expect(page.locator(".recharts-wrapper")).toBeVisible();
  await page.goto("#/teach");
  await expect(page.getByLabel("Text to type")).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-release");
  expect(await keptScripts(page)).toHaveLength(2);

  await page.close();
  host.setNetwork("off");
  await next.page.reload();
  await expect(next.page.locator("html")).toHaveAttribute(
    "data-release",
    "next",
  );
  await expect
    .poll(() => keptScripts(next.page))
    .toEqual([expect.stringContaining("-next")]);
  await next.expectTotals({ rounds: 1 });
});

test("on plain HTTP, a tab left open over a release finishes its round and then renews itself", async ({
  learner,
  page,
  host,
}, info) => {
  const address = host.address.replace("127.0.0.1", "school.test");
  // All that a round needs to its end is fetched a second after it opens.
  const fetchedLast = page.waitForResponse(/\/recall-/);
  await page.goto(`${address}#/type?text=old+and+new`);
  await learner.expectState("playing");
  await fetchedLast;
  await host.release(info.outputPath("next"));
  await learner.type("old and new");
  await learner.expectFigures({ attempts: 11, errors: 0 });
  await page.getByRole("link", { name: "Progress" }).click();
  await learner.expectFigures({ rounds: 1 }, page.getByTestId("totals"));
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("No copy can be saved here")).toBeVisible();
});

test("a copy that is cut short is finished when the network is back", async ({
  learner,
  page,
  host,
}) => {
  await page.clock.install();
  host.setNetwork("on", /accepted-/);
  await page.goto("#/settings");
  await expect.poll(() => host.asked.join(), SLOWLY).toContain("accepted-");
  host.setNetwork("on");
  await expect(async () => {
    await learner.wait(10);
    await expect(page.getByText("works here with no network")).toBeVisible({
      timeout: 500,
    });
  }).toPass(SLOWLY);
});

test("an assignment that was opened once reaches a later step's layout offline", async ({
  learner,
  page,
  host,
}) => {
  const link = assignmentHref({
    ...blankAssignment("a"),
    steps: [
      { kind: "text", title: "", text: "ab" },
      {
        kind: "layout",
        layout: "fr",
        byPlace: false,
        lessons: [],
        title: "",
        text: "cd",
      },
    ],
  }) as string;
  await page.goto(link);
  await learner.expectState("playing");
  await expect.poll(() => host.asked.join()).toContain("layouts/fr");
  await copyIsKept(page);
  host.setNetwork("off");
  await page.goto(link);
  await page.reload();
  await learner.expectState("playing");
  await learner.type("ab");
  await learner.expectState("level-complete");
  await page.getByRole("button", { name: "Next step" }).click();
  await learner.expectState("playing");
  await learner.type("cd");
  await learner.expectFigures({ attempts: 2, errors: 0 });
});

test("the copy holds the languages that were used, and no other", async ({
  page,
  host,
}) => {
  await copyIsKept(page);
  await page.getByRole("button", { name: "Français" }).first().click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open("languages")).keys())
        .map(({ url }) => url.split("/").at(-1))
        .sort(),
    );
  const french = (await readdir("dist/assets")).filter((name) =>
    name.startsWith("in.fr."),
  );
  await expect.poll(kept).toEqual(french.sort());

  host.setNetwork("off");
  await page.goto("#/games");
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jeux");
  await page.goto("?lang=de#/games");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Games");
});

test("a new worker keeps the page's language, though no page of its release has asked for it", async ({
  page,
  host,
}, info) => {
  await copyIsKept(page);
  await page.getByRole("button", { name: "Français" }).first().click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  const french = (await readdir("dist/assets")).filter((name) =>
    name.startsWith("in.fr."),
  );
  await expect
    .poll(() =>
      page.evaluate(
        async () => (await (await caches.open("languages")).keys()).length,
      ),
    )
    .toBe(french.length);

  await stopOldWorkerOnRelease(page);
  await host.release(info.outputPath("next"));
  await page.evaluate(async () => {
    navigator.serviceWorker.oncontrollerchange = () =>
      Reflect.set(window, "hasNewWorker", true);
    await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction("window.hasNewWorker", null, SLOWLY);

  host.setNetwork("off");
  await page.goto("about:blank");
  await page.goto("#/games");
  await expect(page.locator("html")).toHaveAttribute("data-release", "next");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jeux");
});
