import { pathOf } from "../../../platform/address";
import { keepStars, loadStars } from "../../../platform/storage/history";
import { profileId } from "../../../platform/storage/profiles";
import { beforeSwitching } from "../../../platform/storage/underway";
import { askedIn } from "../address";
import {
  marksNaming,
  MOVING,
  moveNamedBy,
  nextChoice,
  type LayoutIds,
} from "../model/marks";

export async function loadMarks(course: string): Promise<string[]> {
  return [...(await loadStars(course)).keys()];
}

function addMarks(
  course: string,
  after: (marks: readonly string[]) => string[],
): Promise<void> {
  const profile = profileId();
  return beforeSwitching(
    loadMarks(course).then((marks) =>
      keepStars(
        course,
        after(marks).map((mark) => [mark, 0]),
        profile,
      ),
    ),
  );
}

/** With no values, it withdraws the last choice. */
export function choose(
  course: string,
  ...values: readonly (string | number)[]
): Promise<void> {
  return addMarks(course, (marks) => [nextChoice(marks, ...values)]);
}

export async function loadMoveUnderWay(): Promise<LayoutIds | undefined> {
  return moveNamedBy(await loadMarks(MOVING));
}

export async function isUnderWay({ from, to }: LayoutIds): Promise<boolean> {
  const current = await loadMoveUnderWay();
  return current?.from === from && current.to === to;
}

export async function setUnderWay(ids: LayoutIds): Promise<void> {
  if (!(await isUnderWay(ids)))
    await addMarks(MOVING, (marks) => marksNaming(marks, ids));
}

/** Whether an address opens a move that is not on the start page. */
export async function leadsToIdleMove(href: string): Promise<boolean> {
  if (pathOf(href) !== "/layouts/move") return false;
  const { from = "", to = "" } = askedIn(href);
  return !(await isUnderWay({ from, to }));
}
