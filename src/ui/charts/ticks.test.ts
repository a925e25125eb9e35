import { expect, test } from "vitest";
import { speedTicks } from "./ticks";

test("a fast typist's graph closes in on their speeds", () => {
  expect(speedTicks([96, 104])).toEqual([95, 100, 105, 110, 115]);
  expect(speedTicks([86, 111])).toEqual([80, 90, 100, 110, 120]);
});

test("a graph starts from 0 for a beginner, for a wide spread and for nothing", () => {
  for (const speeds of [[8, 11], [45, 160], []])
    expect(speedTicks(speeds)).toBeUndefined();
});
