import {
  pressesOf,
  strokeFor,
  type Layout,
} from "../../../core/layouts/layout";
import { homeKeyOf } from "../../../core/layouts/oneHand";
import type { FingerName } from "../../../core/layouts/positions";
import { changeOf, lettersOn, type Change, type Layouts } from "./changes";

export interface Letter {
  readonly key: string;
  readonly change: Change;
  /** Its share of the letters in everyday text. */
  readonly share: number;
  /** The share of all the old layout's effort that its move saves. Below 0, it costs. */
  readonly gain: number;
}

const FINGER_EFFORT: Readonly<Record<FingerName, number>> = {
  thumb: 1,
  index: 1,
  middle: 1,
  ring: 1.25,
  little: 1.5,
};

/** Below this, how soon a letter is needed matters more than what it saves. */
const LEAST_GAIN = 0.005;

/** A press costs its finger's effort, and as much again for each key's width from home. A held key costs 1. */
export function effortOf(layout: Layout, character: string): number {
  let effort = 0;
  for (const { key, shift, altGr, layer } of pressesOf(
    strokeFor(layout, character),
  )) {
    const homeCode = homeKeyOf(layout, key);
    const home = layout.positions.find(({ code }) => code === homeCode) ?? key;
    const reach = Math.hypot(key.left - home.left, key.row - home.row);
    effort += FINGER_EFFORT[key.finger.name] * (1 + reach);
    effort += (shift ? 1 : 0) + (altGr ? 1 : 0) + (layer?.held.length ?? 0);
  }
  return effort;
}

/** By Zipf's law, the nth commonest word counts 1/n. With no words, all letters count alike. */
function sharesOn(
  layout: Layout,
  commonest: readonly string[],
): Map<string, number> {
  const counts = new Map(
    lettersOn(layout).map((key) => [key, commonest.length > 0 ? 0 : 1]),
  );
  for (const [rank, word] of commonest.entries())
    for (const key of word)
      counts.set(key, (counts.get(key) ?? 0) + 1 / (rank + 1));
  const all = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return new Map([...counts].map(([key, count]) => [key, count / all]));
}

/** Every letter of the new layout, in the order of teaching: by gain, and then the commonest first. */
export function lettersByGain(
  layouts: Layouts,
  commonest: readonly string[],
): Letter[] {
  const { from, to } = layouts;
  const shares = [...sharesOn(to, commonest)];
  const oldEffort = shares.reduce(
    (sum, [key, share]) => sum + share * effortOf(from, key),
    0,
  );
  const worth = ({ gain }: Letter): number => (gain < LEAST_GAIN ? 0 : gain);
  return shares
    .map(([key, share]): Letter => {
      const change = changeOf(layouts, key);
      const isMoved = change !== "added" && change !== "stays";
      const saved = isMoved ? effortOf(from, key) - effortOf(to, key) : 0;
      return { key, change, share, gain: (share * saved) / oldEffort };
    })
    .sort((a, b) => worth(b) - worth(a) || b.share - a.share);
}
