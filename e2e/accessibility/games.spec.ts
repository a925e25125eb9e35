import { expect, type Locator, type Page } from "@playwright/test";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";
import {
  LETTERS,
  lettersOf,
  linkTo,
  press,
  TWO_QUESTIONS,
} from "../games/player";
import { holdTheGames, TOURS } from "../games/tours";

/** Play has no key that scrolls, so all that it needs must be in a 1366x768 window at 200% zoom. */
async function expectPlayInSight(page: Page, state: string) {
  const needed = page
    .getByRole("application")
    .locator(
      'button, input, [data-testid="phrase"], [data-testid="question"], [data-verdict]',
    );
  if ((await needed.count()) === 0) return;
  const usual = page.viewportSize()!;
  await page.setViewportSize({ width: 683, height: 384 });
  const heightNeeded = await needed.evaluateAll((all) => {
    const bottoms = all.map((one) => one.getBoundingClientRect().bottom);
    // A verdict scrolls itself into view.
    const verdict = document.querySelector("[data-verdict]");
    return (
      Math.max(...bottoms) - (verdict?.getBoundingClientRect().top ?? -scrollY)
    );
  });
  expect.soft(heightNeeded, state).toBeLessThanOrEqual(384);
  await page.setViewportSize(usual);
}

for (const [name, tour] of Object.entries(TOURS))
  test(`${name}, in each state`, async ({ learner, page }) => {
    await holdTheGames(learner);
    await tour(learner, async (state, sign) => {
      await expect(page.locator("body")).toContainText(sign);
      await audit(page, state);
      await expectPlayInSight(page, state);
    });
  });

/** Opens a game, and gives a check of the lines that have come into the live region since the last check. */
async function listen(page: Page, address: string) {
  await page.goto("#/games");
  await page.getByRole("heading", { name: "Games" }).waitFor();
  const heard = await page.locator("#announcer").evaluateHandle((region) => {
    const lines: (string | null)[] = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const line of addedNodes) lines.push(line.textContent);
    }).observe(region, { childList: true, subtree: true });
    return lines;
  });
  await page.goto(address);
  await expect(page.getByRole("application")).toBeFocused();
  let checked = 0;
  return async (...lines: (string | RegExp)[]) => {
    await expect
      .poll(() => heard.evaluate((all, from) => all.slice(from), checked))
      .toEqual(
        lines.map((line) =>
          typeof line === "string" ? line : expect.stringMatching(line),
        ),
      );
    checked += lines.length;
  };
}

test("Lyric Steps says each step with its key, or else the pad and each change to it", async ({
  learner,
  page,
}) => {
  const hear = await listen(page, "#/lyrics?text=one+two");
  await hear(/^[A-Z]: one$/);
  await press(page, "two", LETTERS);
  await hear("Not that one.", /^[A-Z]: one$/);
  await learner.press("Escape");
  await hear("Paused.");
  await learner.press("Enter");
  await hear(/^[A-Z]: one$/);
  const line = await page.locator("#announcer").innerText();
  await learner.press(`Key${line[0]}`);
  await hear(/^[A-Z]: two$/);
  await press(page, "two", LETTERS);
  await hear("Played to the end. 1 star. Score 10. Accuracy 66.7%.");

  const hearHarder = await listen(
    page,
    "#/lyrics?play=quiet-night-thoughts&difficulty=pronunciation",
  );
  await hearHarder(
    ...Array.from("QWEASDZXC", (key) => new RegExp(`^${key}: .$`)),
    "chuáng",
  );
  await press(page, "床", LETTERS);
  await hearHarder(/^[A-Z]: .$/, "qián");
});

test("Grammar Blitz says each question and verdict, and no second of its timer", async ({
  learner,
  page,
}) => {
  await learner.stopTime();
  const hear = await listen(page, linkTo(TWO_QUESTIONS));
  await expect(page.getByRole("application")).toHaveAccessibleDescription(
    /Press 1 or 2.*turn the timer off/,
  );
  await hear(
    /^Question 1 of 2, in 10 seconds\. She blank it\. 1: \w+\. 2: \w+\.$/,
  );
  await learner.wait(10);
  await hear("Time ran out. It is “wrote”. Enter goes on.");
  await learner.press("Enter");
  await hear(/^Question 2 of 2/);
  await learner.press("Escape");
  await learner.press("Enter");
  await hear("Paused.", "Starting in 3 seconds.");
  await learner.wait(3);
  await hear(/^Question 2 of 2/);
  await learner.press(
    /(\d): saw/.exec(await page.locator("#announcer").innerText())![1]!,
  );
  await hear("Right! +10 Enter goes on.");
  await learner.press("Enter");
  await hear("Step 1 done. Score 10. Accuracy 50%.");
});

test("Word Garden says its letters, verdicts and hints, and no letter that is taken", async ({
  learner,
  page,
}) => {
  await holdTheGames(learner);
  const hear = await listen(page, "#/garden?words=start,ox");
  await hear(/^5 letters: ([star], ){4}[star]\.$/);
  await learner.type("sq");
  await hear("No q left.");
  await learner.type("1");
  await hear("After “s” comes t.");
  await learner.wait(21);
  await hear("Nearly down! Send a short word.");
  await learner.type("tar\n");
  await hear(/^“star” knocks them back!/);
  await learner.type("start");
  await hear(/^Yes, “start”!/);
  await learner.press("Enter");
  await hear("2 letters: x, o.");
  await learner.wait(14);
  await hear(
    "Nearly down! Send a short word.",
    "Game over. The word was “ox”. Enter goes on.",
  );
});

test("forced colours still show what is lit, chosen and right", async ({
  learner,
  page,
}) => {
  const lookOf = (one: Locator) =>
    one.first().evaluate((element) => {
      const { color, outlineStyle, borderTopStyle } = getComputedStyle(element);
      return [color, outlineStyle, borderTopStyle];
    });
  const expectApart = async (all: Locator, mark: string) =>
    expect(await lookOf(all.and(page.locator(mark))), mark).not.toEqual(
      await lookOf(all.and(page.locator(`:not(${mark})`))),
    );
  await learner.stopTime();
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("#/lyrics?text=one+two");
  await press(page, "two", LETTERS);
  await expectApart(
    page.getByTestId("phrase").locator("p > span"),
    '[data-light="now"]',
  );
  await expectApart(page.locator("[data-label]"), "[data-wrong]");
  await page.goto("#/garden?words=start");
  await learner.expectState("playing");
  await lettersOf(page).first().click();
  await expectApart(lettersOf(page), "[data-chosen]");
  await page.goto("#/grammar");
  await expectApart(
    page.getByRole("radiogroup", { name: "Character" }).locator("label"),
    ":has(:checked)",
  );
  await page.goto(linkTo(TWO_QUESTIONS));
  await expectApart(page.locator("[data-pip]"), '[data-pip="now"]');
  await learner.wait(10);
  await expectApart(page.locator("[data-is]"), '[data-is="right"]');
});
