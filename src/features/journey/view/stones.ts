import { plural, t } from "@lingui/core/macro";
import { MOST_STARS } from "../../../core/courses/stars";
import { stepsOf } from "../../../core/journey/journey";
import { STEPS_IN_A_LAND, type LandId } from "../../../core/journey/lands";
import type { Chapter } from "../../../core/journey/language";
import { isFinished, stepsBehind } from "../../../core/journey/standing";
import { journeyHref } from "../../../core/links/routes";
import { stepTitle } from "../../../i18n/steps";
import type { Whereabouts } from "../../../play/journey/ownJourney";
import type { Stone } from "./map/stone";

/** A child can open any step up to their place, and any that they have done. An adult can open all. */
export function stonesIn(
  land: LandId,
  { journey, standing }: Whereabouts,
  { pages }: Chapter,
  isAllOpen: boolean,
): Stone[] {
  const place = stepsBehind(journey, standing);
  return stepsOf(journey, land).map((step) => {
    const { id, kind, index, teaches } = step;
    const isOpen =
      isAllOpen ||
      index <= place ||
      standing.stars.has(id) ||
      isFinished(standing, land);
    const title = (isOpen && pages[step.page ?? -1]?.title) || stepTitle(step);
    const [number, stars] = [
      (index % STEPS_IN_A_LAND) + 1,
      standing.stars.get(id) ?? 0,
    ];
    return {
      id,
      kind,
      title,
      stars,
      label: t`${number}. ${title}, ${stars} of ${plural({ most: MOST_STARS }, { one: "# star", other: "# stars" })}`,
      keys: teaches,
      href: isOpen ? journeyHref(id) : undefined,
      isHere: index === place,
    };
  });
}
