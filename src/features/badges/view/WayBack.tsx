import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { journeyHref, OWN_COURSE } from "../../../core/links/routes";
import { ownJourney } from "../../../play/journey/ownJourney";
import { Action } from "../../../ui/Action";

/** To the Journey, or to the course of someone who has none. */
export function WayBack(): ReactElement {
  return ownJourney() ? (
    <Action
      kind="primary"
      href={journeyHref()}
    >{t`Back to the journey`}</Action>
  ) : (
    <Action
      kind="primary"
      href={`#/courses/${OWN_COURSE}`}
    >{t`Go to your course`}</Action>
  );
}
