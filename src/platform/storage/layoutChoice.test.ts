import { expect, test } from "vitest";
import { layoutOf } from "../../core/content/layouts/testing/shipped";
import { DEFAULT_SETTINGS } from "../../core/history/settings";
import { choiceOfLayout } from "./layoutChoice";
import { settings } from "./settings";

test.each([
  ["ru", "de", { layout: "de", language: "" }],
  ["fr", "ru", { layout: "ru", language: "" }],
  ["fr", "de", { layout: "de" }],
])("someone who types %s chooses the layout %s", (language, id, choice) => {
  settings.set({ ...DEFAULT_SETTINGS, language });
  expect(choiceOfLayout(layoutOf(id))).toEqual(choice);
});
