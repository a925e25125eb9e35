import { expect, test } from "vitest";
import { ms } from "../core/time";
import { formatClock, formatPercent } from "./format";
import { formatDuration } from "./phrases";

test("accuracy is a dash at first, and 100% only when perfect", () => {
  expect(
    [null, 2 / 3, 0.99999, 1].map((share) => formatPercent(share)),
  ).toEqual(["–", "66.7%", "99.9%", "100%"]);
  expect(formatPercent(0.998, 0)).toBe("99%");
});

test("times read as a stopwatch, or as words", () => {
  const times = [7540, 59_990, 750_000, 3_723_000].map(ms);
  expect(times.map(formatClock)).toEqual(["0:07", "0:59", "12:30", "1:02:03"]);
  expect(times.map(formatDuration)).toEqual([
    "7.5 s",
    "1 min 0 s",
    "12 min 30 s",
    "1 h 2 min",
  ]);
});
