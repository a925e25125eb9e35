import { grouped } from "../../../core/grouped";
import { MINUTE, ms } from "../../../core/time";
import { wpm } from "../../../core/typing/figures";
import type { Sample } from "./speeds";

export interface Point {
  readonly practice: number;
  readonly wpm: number;
  readonly isWhole: boolean;
}

/** Times are of further practice. `most` is left out where it is too far off to say. */
export type Forecast =
  | { readonly kind: "back" | "early" | "unclear" }
  | { readonly kind: "range"; readonly least: number; readonly most?: number };

export const [FEWEST_DAYS, LEAST_MINUTES] = [5, 20];
const LATELY = 3 * MINUTE;
const MOST_POINTS = 40;
/** No curve is trusted further than this many times the practice so far. */
const FURTHEST = 10;

function sumOf<Item>(
  items: readonly Item[],
  count: (item: Item) => number,
): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}

function timeOf(samples: readonly Sample[]): number {
  return sumOf(samples, ({ active }) => active);
}

function speedOf(samples: readonly Sample[]): number {
  const correct = sumOf(samples, (sample) => sample.correct);
  return wpm({ correct, active: ms(timeOf(samples)) });
}

/** Neighbouring rounds of a kind are added up, so that a long move is no more crowded than a short one. */
export function pointsOf(samples: readonly Sample[]): Point[] {
  const stretch = (samples.at(-1)?.practice ?? 0) / MOST_POINTS;
  const parts = grouped(
    samples,
    ({ practice, isWhole }) => `${Math.ceil(practice / stretch)} ${isWhole}`,
  );
  return [...parts.values()]
    .map((part) => ({
      practice: part.at(-1)?.practice ?? 0,
      wpm: speedOf(part),
      isWhole: part.some(({ isWhole }) => isWhole),
    }))
    .sort((a, b) => a.practice - b.practice);
}

function latestOf(samples: readonly Sample[]): Sample[] {
  const latest: Sample[] = [];
  for (const sample of samples.toReversed())
    if (sample.isWhole && timeOf(latest) < LATELY) latest.push(sample);
  return latest;
}

/** Over the latest three minutes on every key. */
export function speedLately(samples: readonly Sample[]): number | undefined {
  return speedOf(latestOf(samples)) || undefined;
}

/** Where a least-squares line reaches a height, with its slope at either end of a 90% interval. */
function crossings(
  points: readonly (readonly [x: number, y: number])[],
  height: number,
): [soonest: number, latest: number] {
  const meanX = sumOf(points, ([x]) => x) / points.length;
  const meanY = sumOf(points, ([, y]) => y) / points.length;
  const spread = sumOf(points, ([x]) => (x - meanX) ** 2);
  const slope = sumOf(points, ([x, y]) => (x - meanX) * (y - meanY)) / spread;
  const freedom = points.length - 2;
  const scatter = sumOf(
    points,
    ([x, y]) => (y - meanY - slope * (x - meanX)) ** 2,
  );
  // Within 2% of Student's t, from three degrees of freedom up.
  const margin = (1.645 + 2 / freedom) * Math.sqrt(scatter / freedom / spread);
  if (!(slope > margin)) return [Infinity, Infinity];
  const rise = height - meanY;
  return [meanX + rise / (slope + margin), meanX + rise / (slope - margin)];
}

/**
 * Nobody knows which curve a learner is on, so the range runs from a power law to the slower logarithm.
 * Each day is one point, since the rounds of a sitting rise and fall together.
 */
export function forecastOf(samples: readonly Sample[], old: number): Forecast {
  const latest = latestOf(samples);
  if (
    timeOf(latest) >= LATELY &&
    Math.round(speedOf(latest)) >= Math.round(old)
  )
    return { kind: "back" };

  const whole = samples.filter(({ isWhole, correct }) => isWhole && correct);
  const days = [...grouped(whole, ({ day }) => day).values()]
    .filter((day) => timeOf(day) >= MINUTE)
    .map((day) => {
      const when = sumOf(day, ({ practice, active }) => practice * active);
      return [Math.log(when / timeOf(day)), speedOf(day)] as const;
    });
  if (days.length < FEWEST_DAYS || timeOf(whole) < LEAST_MINUTES * MINUTE)
    return { kind: "early" };

  const soFar = samples.at(-1)?.practice ?? 0;
  const logs = days.map(([x, speed]) => [x, Math.log(speed)] as const);
  const soonest = Math.exp(crossings(logs, Math.log(old))[0]);
  const furthest = Math.exp(crossings(days, old)[1]);
  // A curve that should have arrived already has stopped describing them.
  if (soonest > FURTHEST * soFar || furthest <= Math.max(soFar, soonest))
    return { kind: "unclear" };
  return {
    kind: "range",
    least: Math.max(soonest - soFar, 0),
    ...(furthest <= FURTHEST * soFar && { most: furthest - soFar }),
  };
}
