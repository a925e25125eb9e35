import { median } from "../../src/engine/review/strokes";
import { movingAverageTutor, randomWordsTutor } from "./baselines";
import { coachTutor } from "./coachTutor";
import { plantedPairsFound } from "./finding";
import { LEARNER_KINDS } from "./learners";
import { KEY_LIMIT, keysToTarget } from "./trial";
import type { Tutor } from "./types";

// The coach was tuned on seeds below 1,000, so its figures come from others.
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1000);
const LEARNERS = 9;
const PLANTINGS = 100;

function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => FIRST_SEED + index);
}

function shown(keys: number): string {
  return keys === Infinity
    ? `over ${KEY_LIMIT.toLocaleString("en")}`
    : keys.toLocaleString("en");
}

console.log(
  `Simulated learners. Keys to reach the target speed, as the median of ${LEARNERS} of each kind:`,
);
console.table(
  Object.fromEntries(
    LEARNER_KINDS.map((kind) => {
      const keysUnder = (tutor: (seed: number) => Tutor): number =>
        median(
          seeds(LEARNERS).map(
            (seed) =>
              keysToTarget(kind.create(seed), tutor(seed), kind.targetWpm) ??
              Infinity,
          ),
        ) ?? NaN;
      const [coach, random, average] = [
        keysUnder(coachTutor),
        keysUnder(randomWordsTutor),
        keysUnder(movingAverageTutor),
      ];
      const saved = Math.round(100 * (1 - coach / Math.min(random, average)));
      const row = {
        "target WPM": kind.targetWpm,
        coach: shown(coach),
        "random words": shown(random),
        "moving average": shown(average),
        "% fewer than the better": saved,
      };
      return [kind.name, row];
    }),
  ),
);

const found = seeds(PLANTINGS).map(plantedPairsFound);
const typistsWith = (pairs: number): number =>
  found.filter((count) => count === pairs).length;
console.log(
  `Five slow pairs planted in each of ${PLANTINGS} noisy typists. In the coach's top ten within 2,000 keys:`,
);
console.log(
  [5, 4, 3, 2, 1, 0]
    .map((pairs) => `${pairs} pairs: ${typistsWith(pairs)}`)
    .join(", "),
);
if (found.some((count) => count < 4)) process.exitCode = 1;
