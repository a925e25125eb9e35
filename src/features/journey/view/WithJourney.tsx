import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import type { Journey } from "../../../core/journey/journey";
import { OWN_COURSE } from "../../../core/links/routes";
import { ownJourney } from "../../../play/journey/ownJourney";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";
import { journeyLanguages } from "../../../core/content/journeys";
import { us } from "../../../core/content/layouts/us";
import { languageOn } from "../../../core/layouts/language";
import { layoutName } from "../../../i18n/layoutName";

/** Draws a screen of the learner's journey, or says why they have none. */
export function WithJourney({
  children,
}: {
  readonly children: (journey: Journey) => ReactElement;
}): ReactElement {
  const keyboard = useAtom(ownKeyboard);
  const journey = ownJourney(keyboard);
  if (journey) return children(journey);
  const layout = keyboard?.layout ?? us;
  return (
    <DeadEnd
      title={t`You have a course of your own`}
      cause={
        keyboard?.oneHandCourse
          ? t`The Journey is for two hands. Your course teaches one hand to reach every key.`
          : journeyLanguages().includes(languageOn(layout) ?? "")
            ? t`The Journey needs a layout with all of its language’s letters, digits, the usual signs, and at least eight letters on its home row. ${{ layout: layoutName(layout.name) }} has the short course instead.`
            : t`The Journey is in English, French, German, Italian, Portuguese, Russian and Spanish. Your language has the short course instead.`
      }
    >
      <Action
        kind="primary"
        href={`#/courses/${OWN_COURSE}`}
      >{t`Go to your course`}</Action>
      <Action href="#/layouts">{t`Change the layout`}</Action>
    </DeadEnd>
  );
}
