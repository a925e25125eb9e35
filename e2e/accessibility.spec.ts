import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import version1 from "../src/engine/assignments/testing/version1.json" with { type: "json" };
import { test } from "./drivers/learner";

for (const theme of ["Light", "Dark", "High contrast"]) {
  test(`axe finds nothing on the screens and panels, in the ${theme} theme`, async ({
    learner,
    page,
  }) => {
    const check = async (heading: string) => {
      await expect(
        page.getByRole("heading", { name: heading }).first(),
      ).toBeVisible();
      await page.evaluate(() =>
        Promise.allSettled(
          // A falling word is moved by script, and ends only when it lands.
          document
            .getAnimations()
            .filter((one) => one.constructor !== Animation)
            .map(({ finished }) => finished),
        ),
      );
      // The usual mode opens a second page for each check, for the sake of frames. There are none.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .analyze();
      expect(
        violations.map(
          ({ id, nodes }) => `${heading}: ${id} ${nodes[0]?.html}`,
        ),
      ).toEqual([]);
    };
    await learner.choose("Theme", theme);
    await check("Settings");
    await page.goto("#/courses/en/home-1");
    await check("Sit well");
    await learner.press("Enter");
    const text = await learner.shownText();
    await check("Sit well");
    await learner.press("Escape");
    await check("Paused");
    await learner.press("Enter");
    await learner.type(text);
    await page.locator(".recharts-wrapper").waitFor();
    await check("Lesson 1 passed");
    for (const [route, heading] of Object.entries({
      "": "Welcome back",
      courses: "The English course",
      practise: "Practise",
      progress: "Hands and fingers",
      profiles: "Profiles",
      layouts: "Keyboard layout",
      resume: "Carry on from",
      "courses/romaji/first-sentences": "sentences",
      test: "30-second test",
      coach: "Your weak keys",
      games: "Games",
      rooms: "Host one",
      "rooms/bcdf": "Join room BCDF",
      garden: "Chapter 1",
      "garden?words=strawberry": "Word 1 of 1",
      grammar: "Pick a character",
      "grammar?mode=tenses": "Tenses",
      lyrics: "From files",
      "lyrics?song=arirang": "Play along",
      "lyrics?play=arirang": "Arirang",
      "coach/path": "A path",
      teach: "What pupils see",
      "teach/assignments": "A ready-made term",
      [version1.assignmentLink.slice(2)]: "Café",
      [version1.resultLink.slice(2)]: "Ana López",
    })) {
      await page.goto(`#/${route}`);
      await check(heading);
    }
    await learner.press("Enter");
    await check("How the class did");
  });
}
