import { expect } from "@playwright/test";
import { resolve } from "node:path";
import { By, Key } from "selenium-webdriver";
import { launchServer } from "../../scripts/launchServer";
import { RoomClient } from "../../scripts/roomClient";
import { SchoolClient } from "../../scripts/schoolClient";
import { BROWSER_NAMES } from "./webdriver/browsers";
import { ROUND, test, type Visitor } from "./webdriver/visitor";

const BACKUP = resolve("src/features/backup/model/testing/backup1.json");

async function openText(visitor: Visitor, text: string, options = "") {
  await visitor.open(`#/type?text=${encodeURIComponent(text)}${options}`);
  await visitor.expectState("playing");
}

async function typeFirstLesson(visitor: Visitor) {
  await visitor.expectState("intro");
  await visitor.type("fj ");
  await visitor.type(await visitor.shownText());
  await visitor.expectWords("Lesson 1 passed");
  await visitor.expectAll(".recharts-wrapper").not.toEqual([]);
}

const expectVerdict = (visitor: Visitor, verdict: string) =>
  visitor.expectAll("[data-verdict]", "data-verdict").toEqual([verdict]);

for (const name of BROWSER_NAMES)
  test.describe(name, () => {
    test.use({ through: name });

    test("a round with an error is paused, finished and found after a reload, and a lesson follows", async ({
      visitor,
    }) => {
      await openText(visitor, "Big red fox");
      await visitor.type("Bixg", Key.ESCAPE);
      await visitor.expectState("paused");
      await visitor.expectFigures({ attempts: 4, errors: 1, accuracy: 0.75 });
      await visitor.type(Key.ENTER);
      await visitor.expectState("playing");
      await visitor.type(" r");

      await visitor.driver.actions().move({ x: 5, y: 400 }).click().perform();
      await visitor.expectState("paused");
      await visitor.button("Carry on").click();
      await visitor.type("ed");
      await visitor.expectAll(ROUND, "data-clock").toEqual(["running"]);
      await visitor.lookAway();
      await visitor.expectState("playing");
      await visitor.expectAll(ROUND, "data-clock").toEqual(["stopped"]);

      await visitor.type(" fox");
      await visitor.expectState("level-complete");
      await visitor.expectFigures({ attempts: 12, errors: 1 });
      const [active] = await visitor.all('[data-stat="active-ms"]', "value");
      await visitor.reload();
      await visitor.expectTotals({
        rounds: 1,
        attempts: 12,
        accuracy: 11 / 12,
        "active-ms": Number(active),
      });

      await visitor.open("#/courses/en/home-1");
      await typeFirstLesson(visitor);
      await visitor.open("#/courses");
      await visitor.expectWords("1 of 70 lessons passed");
      const here = visitor.find(By.css("nav [aria-current]"));
      expect(await here.getCssValue("text-decoration-line")).toBe("underline");
    });

    test("an assignment is set, typed over a reload, handed in and marked", async ({
      visitor,
    }) => {
      await visitor.open("#/teach");
      await visitor.field("Text to type").sendKeys("otters nap");
      await visitor
        .expectAll('[aria-label="Preview"]')
        .toEqual([expect.stringContaining("otters nap")]);
      await visitor.open(
        await visitor.field("Assignment link").getAttribute("value"),
      );
      await visitor.expectState("playing");
      await visitor.type("oxtters");
      await visitor.reload();
      await visitor.expectFigures({ attempts: 7, errors: 1 });
      await visitor.type(Key.ENTER);
      await visitor.expectState("playing");
      await visitor.type(" nap");
      await visitor.expectFigures({ attempts: 11, errors: 1 });
      await visitor.press("Finish");
      await visitor.field("Your name").sendKeys("Ana");
      await visitor.press("Hand in");
      const result = await visitor.field("Result link").getAttribute("value");
      await visitor.press("Copy");
      await visitor.expectWords("Copied");

      await visitor.open("#/teach/gradebook");
      const pasted = visitor.field("Paste result links");
      await pasted.sendKeys(Key.chord(Key.CONTROL, "v"));
      expect(await pasted.getAttribute("value")).toBe(result);
      await visitor.press("Add results");
      await visitor.expectWords("Added 1 result.");
      await visitor
        .expectAll("tbody tr")
        .toContainEqual(expect.stringMatching(/^Ana/));
    });

    test("on a classroom's plain HTTP, a pupil signs in, is seen typing, and signs out", async ({
      visitor,
    }) => {
      const server = await launchServer();
      try {
        // It is this computer still, but is no secure context. WebKitGTK does not reach such an address.
        const isPlain = name === "Firefox";
        const address = isPlain
          ? server.address.replace("127.0.0.1", "[::ffff:7f00:1]")
          : server.address;
        const teacher = await new SchoolClient(server.address).accept(
          /#\/staff\/(\w+)/.exec(server.output())![1]!,
        );
        const { id, cards } = await teacher.makeClass("Year 4", ["Ana Silva"]);
        const line = await teacher.connect();
        line.send({ kind: "watch", class: id });
        await visitor.open(`${address}#/card/${cards[0]!.secret}`);
        await visitor.expectWords("Hello, Ana Silva");
        expect(
          await visitor.driver.executeScript("return isSecureContext"),
        ).toBe(!isPlain);
        await visitor.open(`${address}#/type?text=otters`);
        await visitor.expectState("playing");
        await visitor.type("ott");
        await expect
          .poll(() => JSON.stringify(line.heard))
          .toContain('"typing"');
        await visitor.type("ers");
        await expect
          .poll(() => line.heard)
          .toContainEqual(
            expect.objectContaining({ rounds: 1, isEnded: true }),
          );
        await visitor.reload();
        await visitor
          .expectAll('[data-testid="sync"]', "data-state")
          .toEqual(["saved"]);
        await visitor.press("Sign out");
        await expect
          .poll(() =>
            visitor.driver.executeScript("return JSON.stringify(localStorage)"),
          )
          .not.toMatch(/Ana|otters/);
      } finally {
        await server.stop();
      }
    });

    test("keys that the browser has its own use for are typed", async ({
      visitor,
    }) => {
      await visitor.driver
        .manage()
        .window()
        .setRect({ width: 900, height: 450 });
      await openText(visitor, "it's a/b {c} café", "&rule=free");
      await visitor.type("i", Key.TAB);
      expect(await visitor.driver.switchTo().activeElement().getText()).toBe(
        "Restart",
      );
      await visitor.type(Key.ENTER);
      await visitor.expectAll("[data-next]").toEqual(["i"]);
      await visitor.type("it's x", Key.BACK_SPACE, "a/b {c} caf");
      await visitor.expectAll("[data-next]").toEqual(["é"]);
      expect(await visitor.driver.executeScript("return scrollY")).toBe(0);
      await visitor.type("é");
      await visitor.expectFigures({ attempts: 18, errors: 1 });
    });

    test("each game is played", async ({ visitor }) => {
      await visitor.open("#/lyrics?text=one+two");
      for (const label of ["one", "two"]) {
        await visitor.expectAll("[data-label]").toHaveLength(9);
        const pad = await visitor.all("[data-label]", "data-label");
        await visitor.type("qweasdzxc"[pad.indexOf(label)]!);
      }
      await visitor.expectFigures({ attempts: 2, errors: 0 });

      await visitor.open("#/grammar?ask=She+[can't]+go.");
      await visitor.field("Your answer");
      await visitor.type("can't", Key.ENTER);
      await expectVerdict(visitor, "right");

      await visitor.open("#/garden?words=start");
      await visitor.expectAll("[data-letter]").toHaveLength(5);
      await visitor.type("'/star", Key.ENTER);
      await expectVerdict(visitor, "short");
      await visitor.find(By.css('[data-letter="s"]')).click();
      await visitor.type("tart");
      await expectVerdict(visitor, "solved");
    });

    test("a backup is imported, and another downloaded", async ({
      visitor,
    }) => {
      await visitor.expectTotals({ rounds: 0 });
      await visitor.field("Import").sendKeys(BACKUP);
      await visitor.expectWords("Ana: Added 2 rounds");
      await visitor.expectTotals({ rounds: 2 });
      const backup = await visitor.downloaded("Download backup", ".json");
      await visitor.field("Import").sendKeys(backup);
      await visitor.expectWords("Nothing was added");

      await visitor.open("#/profiles");
      await visitor.press("Delete Ben");
      const { height } = await visitor.find(By.css("dialog[open]")).getRect();
      expect(height, "a short dialog is short").toBeLessThan(400);
    });

    test("a race is run in a room", async ({ visitor }) => {
      const host = await RoomClient.host(visitor.site);
      await visitor.open(`#/rooms/${host.room.roomId}`);
      await visitor.field("Your name").sendKeys("Ana", Key.ENTER);
      await visitor.find(By.css('[data-testid="room-code"]'));
      host.send({
        kind: "start",
        game: { kind: "race", title: "", text: "go" },
      });
      await visitor.expectAll(ROUND, "data-clock").toEqual(["running"]);
      await visitor.type("go");
      await expect
        .poll(() => host.view?.round?.placings)
        .toMatchObject([{ name: "Ana", accuracy: 1 }]);
      await host.room.leave();
    });

    test("after one visit, a lesson is typed with the server stopped", async ({
      visitor,
    }) => {
      const server = await launchServer();
      try {
        await visitor.open(`${server.address}#/settings`);
        await visitor.expectWords("works here with no network", 45_000);
      } finally {
        await server.stop();
      }
      await visitor.reload();
      await visitor.expectWords("works here with no network");
      await visitor.open(`${server.address}#/courses/en/home-1`);
      await typeFirstLesson(visitor);
    });
  });
