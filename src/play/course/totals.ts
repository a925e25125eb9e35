import type { Whereabouts } from "../journey/ownJourney";
import { loadOwnStars, ownCourse } from "../typing/plans/ownCourse";

export interface CourseTotals {
  readonly passed: number;
  readonly lessons: number;
  readonly stars: number;
}

/** Of whichever course is the learner's. `own` is the journey, if they follow it. */
export async function loadCourseTotals(
  own: Whereabouts | undefined,
): Promise<CourseTotals> {
  const shortStars = await loadOwnStars();
  // Giving an age must not hide the stars that a child has.
  const followed =
    own?.standing.stars.size || shortStars.size === 0 ? own : undefined;
  const stars = [...(followed?.standing.stars ?? shortStars).values()];
  return {
    passed: stars.filter(Boolean).length,
    lessons: (followed?.journey.steps ?? ownCourse().lessons).length,
    stars: stars.reduce((sum, earned) => sum + earned, 0),
  };
}
