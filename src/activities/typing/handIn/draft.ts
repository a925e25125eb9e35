import type { FullResult } from "../../../engine/assignments/result";
import { loadOwnStars, ownResumeCode } from "../plans/ownCourse";

/** A result that lacks only its pupil's name. */
export type Draft = Omit<FullResult, "name">;

export async function loadResumeCode(): Promise<string> {
  return ownResumeCode(await loadOwnStars());
}
