import { expect, test } from "vitest";
import type { Preset } from "../../../core/tests/preset";
import { listed } from "./presets";

test("two computers' presets of one name are both listed, and told apart", () => {
  const presets = ["Quick", "Quick (2)", "Quick", "Long"].map(
    (name, at): Preset => ({
      version: 1,
      id: String(at),
      profile: "default",
      name,
      revision: 0,
      query: "words=10",
    }),
  );
  expect(listed(presets).map(({ name }) => name)).toEqual([
    "Long",
    "Quick",
    "Quick (3)",
    "Quick (2)",
  ]);
  expect(listed(presets.toReversed())).toEqual(listed(presets));
});
