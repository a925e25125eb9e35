import { useCallback } from "react";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { useLoaded } from "../../browser/useLoaded";
import { loadCourse } from "../../content/courses";
import { englishCourse } from "../../content/english/course";
import type { Course } from "../../engine/courses/course";
import { OWN_COURSE } from "../../engine/links/routes";
import type { Refusal } from "../../engine/refusal";

/** The course that an address names. The two that are at hand are not waited for. */
export function useCourse(name: string): Course | Refusal | undefined {
  const atHand = {
    [OWN_COURSE]: ownCourse(),
    [englishCourse.id]: englishCourse,
  }[name];
  const fetched = useLoaded(
    useCallback(async () => atHand ?? loadCourse(name), [atHand, name]),
  );
  return atHand ?? fetched;
}
