import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import type { ReactElement } from "react";
import type { Journey } from "../../../core/journey/journey";
import { OWN_COURSE } from "../../../core/links/routes";
import { ownJourney } from "../../../play/journey/ownJourney";
import { whyNoJourney } from "../../../play/journey/whyNoJourney";
import { ownKeyboard } from "../../../play/typing/ownKeyboard";
import { Action } from "../../../ui/Action";
import { DeadEnd } from "../../../ui/DeadEnd";

/** Draws a screen of the learner's journey, or says why they have none. */
export function WithJourney({
  children,
}: {
  readonly children: (journey: Journey) => ReactElement;
}): ReactElement {
  const keyboard = useAtom(ownKeyboard);
  const journey = ownJourney(keyboard);
  if (journey) return children(journey);
  return (
    <DeadEnd
      title={t`You have a course of your own`}
      cause={whyNoJourney(keyboard)}
    >
      <Action
        kind="primary"
        href={`#/courses/${OWN_COURSE}`}
      >{t`Go to your course`}</Action>
      <Action href="#/layouts">{t`Change the layout`}</Action>
    </DeadEnd>
  );
}
