import { expect, test } from "vitest";
import { coachFormat, storable } from "../../features/coach/model/coach";
import { replay } from "../round/replay";
import { tallyOf } from "../typing/figures";
import { typing } from "../typing/typing";
import { lastPlaceFormat } from "./lastPlace";
import {
  saveFormat,
  summaryFormat,
  textBodyFormat,
  textFormat,
} from "./formats";
import { read, readAll } from "./read";
import { setupOf } from "./save";
import { mergeSettings } from "./mergeSettings";
import { DEFAULT_SETTINGS, settingsFormat } from "./settings";
// Frozen: what learners have stored. Never edit it to make a test pass.
import version1 from "./testing/version1.json";

test("everything stored by version 1 opens whole", () => {
  expect({
    save: read(saveFormat, version1.save),
    test: read(saveFormat, version1.test),
    coach: storable(read(coachFormat, version1.coach)!),
    text: read(textFormat, version1.text),
    textBody: read(textBodyFormat, version1.textBody),
    lastPlace: read(lastPlaceFormat, version1.lastPlace),
    settings: read(settingsFormat, version1.settings),
  }).toMatchObject(
    // A best is now kept under an id.
    JSON.parse(
      JSON.stringify(version1).replaceAll(
        "15-second test of 200 common words",
        "test:seconds:15:200",
      ),
    ),
  );
});

test.each(["save", "test"] as const)(
  "a version 1 journal (%s) still scores as it did",
  (name) => {
    const { journal, summary } = read(saveFormat, version1[name])!;
    const { state, active } = replay(typing, setupOf(journal), journal.log);
    expect(tallyOf(state, active)).toEqual(summary.tally);
  },
);

test("a newer or damaged record is counted, and hides no other", () => {
  const { summary } = version1.save;
  const stored = [
    { ...summary, version: 2 },
    summary,
    { ...summary, tally: null },
    "junk",
  ];
  expect(readAll(summaryFormat, stored)).toEqual({
    values: [summary],
    newer: 1,
    damaged: 2,
  });
});

test("one damaged setting leaves the others", () => {
  const settings = read(settingsFormat, { ...version1.settings, theme: 7 });
  expect(settings).toMatchObject({ theme: "system", textSize: "large" });
});

test("a backup's settings fill in those that were never chosen here", () => {
  const arriving = read(settingsFormat, version1.settings)!;
  const merged = mergeSettings(
    { ...DEFAULT_SETTINGS, textSize: "small" },
    arriving,
  );
  expect(merged).toEqual({ ...arriving, textSize: "small" });
});

test("an import puts no tag back in force, unless it is the first of the settings", () => {
  const tagged = { ...DEFAULT_SETTINGS, tags: "t1" };
  expect(
    [DEFAULT_SETTINGS, undefined].map((own) => mergeSettings(own, tagged).tags),
  ).toEqual(["", "t1"]);
});

test.for([
  [{ layout: "ru" }, { language: "fr" }, "ru "],
  [{ language: "fr" }, { layout: "ru" }, "us fr"],
  [{ theme: "dark" }, { layout: "de", language: "fr" }, "de fr"],
] as const)(
  "a layout and its language are merged as one: %j with %j",
  ([own, arriving, kept]) => {
    const { layout, language } = mergeSettings(
      { ...DEFAULT_SETTINGS, ...own },
      { ...DEFAULT_SETTINGS, ...arriving },
    );
    expect(`${layout} ${language}`).toBe(kept);
  },
);
