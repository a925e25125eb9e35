import { grouped } from "../grouped";
import { strokeFor, type Layout } from "../layouts/layout";
import type { Position } from "../layouts/positions";
import { speedOf } from "../pace/marker";
import {
  isMissed,
  median,
  pairOf,
  timesOf,
  type Stroke,
} from "../review/strokes";
import { COST_OF_A_MISS } from "../review/cost";

/** How some first goes at a key, a finger or a pair went. */
export interface KeyFigures {
  readonly tries: number;
  readonly misses: number;
  /** The middle time in milliseconds, if any go had a fair time. */
  readonly time: number | undefined;
}

export interface Weak extends KeyFigures {
  /** The key, or the pair. */
  readonly name: string;
  /** Its time against the usual. */
  readonly ratio: number;
}

/** Fewer goes than this say little. */
export const FEWEST_TRIES = 5;
/** A pair's figures start as if this many ordinary goes had been seen. */
const ASSUMED_TRIES = 8;
const WORTH_NAMING = 0.1;

export function keyFiguresOf(strokes: readonly Stroke[]): KeyFigures {
  return {
    tries: strokes.length,
    misses: strokes.filter(isMissed).length,
    time: median(timesOf(strokes)),
  };
}

/** The speed of a text in which every key took this long. */
export function keySpeed({ time }: KeyFigures): number | undefined {
  return time === undefined ? undefined : speedOf(1, time);
}

export function keyAccuracy({ tries, misses }: KeyFigures): number | null {
  return tries === 0 ? null : 1 - misses / tries;
}

/** Figures by something that a key has: its code, finger or hand. A capital counts for its key. */
export function figuresBy(
  layout: Layout,
  strokes: readonly Stroke[],
  nameOf: (position: Position, input: string) => string,
): Map<string, KeyFigures> {
  const groups = grouped(strokes, ({ key }) => {
    const position = strokeFor(layout, key)?.key;
    return position && nameOf(position, key);
  });
  return new Map(
    [...groups].flatMap(([name, own]) =>
      name === undefined ? [] : [[name, keyFiguresOf(own)]],
    ),
  );
}

/** Those that lose the most time, to slowness and to misses together. */
function weakest(
  strokes: readonly Stroke[],
  nameOf: (stroke: Stroke) => string | undefined,
): Weak[] {
  const usual = keyFiguresOf(strokes);
  const costed = [...grouped(strokes, nameOf)].flatMap(([name, own]) => {
    if (name === undefined) return [];
    const figures = keyFiguresOf(own);
    const { tries, misses, time } = figures;
    const ratio =
      time && usual.time && tries >= FEWEST_TRIES ? time / usual.time : 1;
    const extraMisses = misses / tries - usual.misses / usual.tries;
    const cost =
      ((ratio - 1 + COST_OF_A_MISS * extraMisses) * tries) /
      (tries + ASSUMED_TRIES);
    return cost >= WORTH_NAMING
      ? { cost, weak: { ...figures, name, ratio } }
      : [];
  });
  return costed.sort((a, b) => b.cost - a.cost).map(({ weak }) => weak);
}

export function weakestPairs(strokes: readonly Stroke[]): Weak[] {
  return weakest(strokes, pairOf).filter(({ tries }) => tries >= FEWEST_TRIES);
}

/** A key seen only a few times is hard if it was missed, but not if it was slow. */
export function hardestKeys(strokes: readonly Stroke[]): Weak[] {
  return weakest(strokes, ({ key }) => key.trim() || undefined);
}
