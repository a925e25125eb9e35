import { expect, test } from "vitest";
import { changeInWords } from "./sentence";

test.each([
  [34, 0.954, 30, "6 WPM faster than a month ago, at the same accuracy."],
  [
    42,
    0.91,
    8,
    "2 WPM slower than a week ago, but more accurate: 95%, up from 91%.",
  ],
  [
    30,
    0.98,
    1,
    "10 WPM faster than yesterday, but less accurate: 95%, down from 98%.",
  ],
  [
    40.2,
    0.9,
    90,
    "As fast as 3 months ago, and more accurate: 95%, up from 90%.",
  ],
])("from %d WPM at %d, %i days ago", (speed, accuracy, daysAgo, sentence) => {
  const now = { speed: 40, accuracy: 0.95 };
  expect(
    changeInWords({ now, rested: 0, before: { speed, accuracy, daysAgo } }),
  ).toBe(sentence);
});

test("old practice is not passed off as today's", () => {
  expect(changeInWords({ now: { speed: 40, accuracy: 1 }, rested: 700 })).toBe(
    "When you last practised, 2 years ago, you typed 40 WPM at 100% accuracy.",
  );
});
