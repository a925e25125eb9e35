import { expect, test } from "vitest";
import { ms } from "../../../core/time";
import { addTallies } from "../../../core/typing/figures";
import { effortInBrief, tallyInBrief, verdictOnEffort } from "./brief";

test("games add points to a brief, and never a speed", () => {
  const none = addTallies([]);
  const tally = { ...none, attempts: 100, correct: 100, active: ms(60_000) };
  const games = { attempts: 10, errors: 2, score: 80, active: ms(9000) };
  expect([
    tallyInBrief(tally),
    effortInBrief({ tally, games }),
    effortInBrief({ tally: none, games }),
  ]).toEqual(["20 WPM · 100%", "20 WPM · 100% · 80 points", "80 points · 80%"]);
});

test("a verdict on prose gives the speed that it went by", () => {
  const counts = { attempts: 250, errors: 10, uncorrected: 10, correct: 240 };
  const prose = { ...counts, inWholeWords: 0, active: ms(60_000) };
  expect(verdictOnEffort({ tally: prose, prose }, { wpm: 45 })).toBe(
    "Prose is judged by its net speed, which is 40 WPM. The target of 45 words a minute is not met yet.",
  );
  const tally = addTallies([prose, prose]);
  expect(effortInBrief({ tally, prose })).toMatch(/^44 WPM/);
  expect(verdictOnEffort({ tally, prose }, { wpm: 44 })).toBe(
    "With the prose at its net speed, all the typing comes to 44 WPM. The target of 44 words a minute is met.",
  );
});
