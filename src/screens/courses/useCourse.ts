import { useCallback } from "react";
import { ownKeyboard } from "../../activities/typing/ownKeyboard";
import { ownCourse } from "../../activities/typing/plans/ownCourse";
import { pathOf, useHash } from "../../browser/address";
import { useStore } from "../../browser/store";
import { useLoaded } from "../../browser/useLoaded";
import { loadCourse } from "../../content/courses";
import { englishCourse } from "../../content/english/course";
import type { Course } from "../../engine/courses/course";
import { HANDS, oneHandId } from "../../engine/courses/oneHandIds";
import { OWN_COURSE } from "../../engine/links/routes";
import type { Refusal } from "../../engine/refusal";

/** The course that the address names. The two that are at hand are not waited for. */
export function useCourse(): Course | Refusal | undefined {
  useStore(ownKeyboard);
  const name = pathOf(useHash()).split("/")[2] ?? OWN_COURSE;
  const own = ownCourse();
  const hand = HANDS.find((side) => name === `${side}-hand`);
  const id = hand ? oneHandId(hand, own.layout.id) : name;
  const atHand = { [OWN_COURSE]: own, [englishCourse.id]: englishCourse }[id];
  const fetched = useLoaded(
    useCallback(async () => atHand ?? loadCourse(id), [atHand, id]),
  );
  return atHand ?? fetched;
}
