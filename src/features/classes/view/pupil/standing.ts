import { plural, t } from "@lingui/core/macro";
import { isJourneyId, STEPS_IN_ALL } from "../../../../core/journey/lands";
import { Refusal } from "../../../../core/refusal";
import { MINUTE } from "../../../../core/time";
import { formatCount } from "../../../../i18n/format";
import { loadCourse } from "../../../../platform/loadCourse";
import type { ClassPage, CoursePlace } from "../../model/answers";
import { hardKeys, type KeyCount } from "../../model/figures";

/** By course, how many lessons it has. One that cannot be fetched is left out. */
export type CourseSizes = ReadonlyMap<string, number>;

export async function loadCourseSizes({
  pupils,
}: ClassPage): Promise<CourseSizes> {
  const ids = new Set([
    "en",
    ...pupils
      .flatMap(({ place }) => place?.course ?? [])
      .filter((id) => !isJourneyId(id)),
  ]);
  const courses = await Promise.all(Array.from(ids, loadCourse));
  return new Map(
    courses.flatMap((course) =>
      course instanceof Refusal ? [] : [[course.id, course.lessons.length]],
    ),
  );
}

export function placeInWords(
  place: CoursePlace | undefined,
  sizes: CourseSizes,
): string {
  if (place === undefined) return t`No lesson passed yet`;
  const [passed, lessons] = [
    formatCount(place.passed),
    isJourneyId(place.course) ? STEPS_IN_ALL : sizes.get(place.course),
  ];
  return lessons === undefined
    ? plural(
        { count: place.passed },
        {
          one: "# lesson passed",
          other: "# lessons passed",
        },
      )
    : plural(lessons, {
        one: `${passed} of # lesson passed`,
        other: `${passed} of # lessons passed`,
      });
}

export function minutesIn(time: number): number {
  return Math.round(time / MINUTE);
}

export function hardKeysInWords(keys: readonly KeyCount[]): string {
  return hardKeys(keys)
    .map(([key]) => key)
    .join(" ");
}
