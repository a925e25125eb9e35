import { loadOwnStars, ownCourse } from "../../../play/typing/plans/ownCourse";
import { keysLearned } from "../model/keys";

export async function loadOwnKeys(): Promise<string[]> {
  return keysLearned(ownCourse(), await loadOwnStars());
}
