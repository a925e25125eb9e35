import type { Settings } from "../../core/history/settings";
import type { Layout } from "../../core/layouts/layout";
import { hasScriptOf } from "../../core/layouts/typedLanguages";
import { settings } from "./settings";

/** The settings that put a layout to use. One of another script than the language typed brings its own language. */
export function choiceOfLayout(layout: Layout): Partial<Settings> {
  const fits = hasScriptOf(layout, settings.get().language);
  return { layout: layout.id, ...(!fits && { language: "" }) };
}
