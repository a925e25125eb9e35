import { i18n } from "@lingui/core";
import { afterEach, expect, test } from "vitest";
import { layoutName } from "./layoutName";

afterEach(() => i18n.loadAndActivate({ locale: "en-GB", messages: {} }));

test.each([
  ["en-GB", "German (Dvorak)", "German (Dvorak)"],
  ["fr", "German (Dvorak)", "Allemand (Dvorak)"],
  ["de", "French", "Französisch"],
  ["de", "French for Ana", "French for Ana"],
])("in %s, %s is %s", (locale, english, name) => {
  i18n.loadAndActivate({ locale, messages: {} });
  expect(layoutName(english)).toBe(name);
});
