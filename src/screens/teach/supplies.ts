import { freshRandom } from "../../browser/chance";
import { corpus } from "../../content/english/corpus";
import { englishCourse as course } from "../../content/english/course";
import type { Supplies } from "../../engine/assignments/makeSteps";

export function supplies(): Supplies {
  return { course, corpus, random: freshRandom() };
}
