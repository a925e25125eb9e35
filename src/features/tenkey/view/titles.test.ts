import { expect, test } from "vitest";
import { features } from "../../../play/catalog";
import { titleOfStep } from "../../../play/game/pages";
import { tenKey } from "../feature";

test("each kind of step has a title of its own", () => {
  features.set([tenKey]);
  const orders = [
    { drill: "test", seconds: 180 },
    { drill: "lesson", lesson: "seven" },
    { drill: "form", cards: 5 },
  ] as const;
  expect(
    orders.map((order) => titleOfStep({ kind: "ten-key", order, seed: 1 })),
  ).toEqual([
    "3-minute ten-key test",
    "Ten-key, lesson 4 of 20",
    "5 address cards",
  ]);
});
