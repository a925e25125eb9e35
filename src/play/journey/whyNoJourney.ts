import { t } from "@lingui/core/macro";
import { journeyLanguages } from "../../core/content/journeys";
import { us } from "../../core/content/layouts/us";
import { languageOn } from "../../core/layouts/language";
import { layoutName } from "../../i18n/layoutName";
import { ownKeyboard, type OwnKeyboard } from "../typing/ownKeyboard";

export function whyNoJourney(
  keyboard: OwnKeyboard | undefined = ownKeyboard.get(),
): string {
  if (keyboard?.oneHandCourse)
    return t`The Journey is for two hands. Your course teaches one hand to reach every key.`;
  const layout = keyboard?.layout ?? us;
  return journeyLanguages().includes(languageOn(layout) ?? "")
    ? t`The Journey needs a layout with all of its language’s letters, digits, the usual signs, and at least eight letters on its home row. ${{ layout: layoutName(layout.name) }} has the short course instead.`
    : t`The Journey is in English, French, German, Italian, Portuguese, Russian and Spanish. Your language has the short course instead.`;
}
