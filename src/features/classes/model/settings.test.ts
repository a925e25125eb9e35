import { expect, test } from "vitest";
import { read } from "../../../core/history/read";
import { US_KEYS } from "../../../core/layouts/arrangement";
import { ownIdOf } from "../../../core/layouts/ownId";
import { classSettingsFormat, USUAL_SETTINGS } from "./settings";

test("a class's layout is a built-in one's name, or the whole id of one that was made", () => {
  const keys = US_KEYS.map(([a, b]) => [a, b, a && "é", ""] as const);
  const own = ownIdOf({ language: "en", keys });
  expect(own.length).toBeGreaterThan(80);
  const isTaken = (layout: string) =>
    read(classSettingsFormat, { ...USUAL_SETTINGS, layout }) !== undefined;
  expect(["us(dvorak)", own].filter(isTaken)).toHaveLength(2);
  expect([own.slice(0, 60), "a b", ""].filter(isTaken)).toEqual([]);
});
