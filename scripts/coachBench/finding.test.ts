import { expect, test } from "vitest";
import { plantedPairsFound } from "./finding";

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "four of five planted slow pairs are in the coach's top ten within 2,000 keys (seed %i)",
  (seed) => {
    expect(plantedPairsFound(seed)).toBeGreaterThanOrEqual(4);
  },
);
