import { FORMAT_VERSION } from "../../../core/history/version";
import { addStars, loadStars } from "../../../platform/storage/history";
import { profileId } from "../../../platform/storage/profiles";
import { beforeSwitching } from "../../../platform/storage/underway";
import {
  MOVING,
  moveNamedBy,
  nextChoice,
  type LayoutIds,
} from "../model/marks";

export async function loadMarks(course: string): Promise<string[]> {
  return [...(await loadStars(course)).keys()];
}

/** With no values, it withdraws the last choice. */
export function choose(
  course: string,
  ...values: readonly (string | number)[]
): Promise<void> {
  const owned = { version: FORMAT_VERSION, profile: profileId() } as const;
  return beforeSwitching(
    loadMarks(course).then((marks) =>
      addStars([
        { ...owned, course, lesson: nextChoice(marks, ...values), stars: 0 },
      ]),
    ),
  );
}

export async function loadMoveUnderWay(): Promise<LayoutIds | undefined> {
  return moveNamedBy(await loadMarks(MOVING));
}

export async function isUnderWay({ from, to }: LayoutIds): Promise<boolean> {
  const current = await loadMoveUnderWay();
  return current?.from === from && current.to === to;
}

export async function setUnderWay(ids: LayoutIds): Promise<void> {
  if (!(await isUnderWay(ids))) await choose(MOVING, ids.from, ids.to);
}
