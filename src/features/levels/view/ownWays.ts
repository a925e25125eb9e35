import { t } from "@lingui/core/macro";
import { us } from "../../../core/content/layouts/us";
import { languageOn } from "../../../core/layouts/language";
import { locale } from "../../../i18n/language";
import { baseOf } from "../../../i18n/languages";
import { schemeTitle } from "../../../i18n/schemes";
import { ownJourney } from "../../../play/journey/ownJourney";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { ownScheme } from "../model/ownScheme";
import type { Signpost } from "./Signposts";

/* What no first key should wait for. */

export { FirstChoices } from "../../layouts/view/FirstChoices";

/** What stands in place of the plain signpost to the Journey, for this visitor's languages. */
export function firstSignpost(): Signpost | undefined {
  const typed = languageOn(ownKeyboard.get()?.layout ?? us) ?? "en";
  const page = baseOf(locale());
  const scheme = ownScheme([typed, page, baseOf(navigator.language)]);
  if (scheme)
    return [
      t`In your own language?`,
      schemeTitle(scheme),
      `#/courses/${scheme}`,
    ];
  const who = t`Aged 7 to 13?`;
  if (!ownJourney()) return [who, t`The short course`, "#/courses/own"];
  return typed === "en" && page !== "en"
    ? [who, t`Begin the Journey, in English`, "#/journey"]
    : undefined;
}
