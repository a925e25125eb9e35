import { expect, test } from "vitest";
import { saveFormat } from "../../../core/history/formats";
import { read } from "../../../core/history/read";
import version1 from "../../../core/history/testing/version1.json";
import { openPage } from "../../../platform/storage/testing/computer";

const AS_MINE = { destinations: { 0: { profile: "default" } } };

test(
  "a backup carries a round's language, its coach and stars, and both language settings",
  { tags: "slow" },
  async () => {
    const home = await openPage();
    const { summary, journal } = version1.test;
    const own = { id: "a", profile: "default" };
    home.keep(
      read(saveFormat, {
        version: 1,
        summary: { ...summary, ...own, layout: "us", language: "fr" },
        journal: { ...journal, ...own },
        completion: { ...version1.save.completion, course: "us@fr", stars: 2 },
      })!,
    );
    await home.updateCoach("us@fr", (coach) => ({ ...coach, chosen: "q" }));
    home.changeSettings({ language: "fr", interface: "de" });
    await home.unwrittenOf();
    const file = await home.backUp();

    const school = await openPage();
    await school.bringIn(file);
    school.loadSettings();
    expect((await school.loadRounds()).values).toMatchObject([
      { layout: "us", language: "fr" },
    ]);
    expect(await school.updateCoach("us@fr")).toMatchObject({
      chosen: "q",
      lastRound: { id: "a" },
    });
    expect((await school.updateCoach("us")).model.key.size).toBe(0);
    expect([...(await school.loadStars("us@fr")).values()]).toEqual([2]);
    expect(school.settings.get()).toMatchObject({
      language: "fr",
      interface: "de",
    });
  },
);

test.for([
  [false, "us"],
  [true, "de"],
] as const)(
  "a guess that was practised on (%s) leaves %s after an import",
  { tags: "slow" },
  async ([hasPractised, layout]) => {
    const home = await openPage();
    await home.type("home");
    home.changeSettings({ language: "" });
    const file = await home.backUp();

    const school = await openPage();
    const { keepGuess } = await import("../../../platform/storage/guessed");
    keepGuess({ layout: "de", language: "" });
    if (hasPractised) await school.type("school");
    await school.unwrittenOf();
    await school.bringIn(file, AS_MINE);
    school.loadSettings();
    expect(school.settings.get().layout).toBe(layout);
  },
);
