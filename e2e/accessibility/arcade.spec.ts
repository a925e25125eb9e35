import { expect } from "@playwright/test";
import { audit } from "../drivers/audit";
import { test } from "../drivers/learner";
import { ARCADE, openGame, targetOf, typeTargets } from "../games/arcade";

test("the arcade's own screen", async ({ page }) => {
  await page.goto("#/arcade");
  await expect(page.locator('main a[href^="#/arcade/"]')).toHaveCount(4);
  await audit(page, "the arcade");
});

for (const game of ARCADE) {
  test(`${game}, in play and at its result`, async ({ learner, page }) => {
    await openGame(learner, `${game}?keys=asdf&length=20&timer=off`);
    await learner.type("x");
    await audit(page, "after a slip");
    await typeTargets(learner);
    await audit(page, "the result");
  });

  test(`${game} moves nothing for someone who asks for less motion`, async ({
    learner,
    page,
  }) => {
    const moving = () =>
      learner.round.evaluate(
        (round) => round.getAnimations({ subtree: true }).length,
      );
    for (const reducedMotion of ["no-preference", "reduce"] as const) {
      await page.emulateMedia({ reducedMotion });
      await openGame(learner, `${game}?keys=asdf&motion=${reducedMotion}`);
      await typeTargets(learner, 1, (target) => `${target}x`);
      expect((await moving()) > 0).toBe(reducedMotion !== "reduce");
    }
  });
}

test("an apple that stands still counts its time down", async ({
  learner,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await learner.stopTime();
  await openGame(learner, "windfall?keys=fj");
  await typeTargets(learner, 1);
  await expect(page.locator("[data-pips]")).toHaveAttribute("data-pips", "3");
  await learner.wait(7);
  await expect(page.locator("[data-pips]")).toHaveAttribute("data-pips", "1");
});

test("a game says each target, and the finger for a key that is missed", async ({
  learner,
  page,
}) => {
  const lines = page.locator("#announcer p");
  await openGame(learner, "windfall?keys=fj&timer=off");
  const key = (await targetOf(learner).textContent())!.toUpperCase();
  await expect(lines).toHaveText([key]);
  await learner.type("x");
  const hand = key === "F" ? "left" : "right";
  await expect(lines).toHaveText([
    key,
    `Wrong. Find ${key}, with your ${hand} index finger.`,
  ]);
  await typeTargets(learner);
  await expect(lines).toHaveText([/^You caught 60 apples\. 3 of 3 stars\./]);
});
