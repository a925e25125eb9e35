import { afterDeadKey, DEAD } from "../../../core/layouts/deadKeys";
import { pressesOf, strokeFor } from "../../../core/layouts/layout";
import { isMissed, type Stroke } from "../../../core/review/strokes";
import { changeOf, type Layouts } from "./changes";

/** Of the first goes at one character. */
export interface KeyMisses {
  readonly key: string;
  readonly tries: number;
  readonly slips: number;
  readonly others: number;
}

const [FEWEST_SLIPS, LEAST_SHARE, MOST_STEERING] = [2, 0.04, 3];
/** Keeps two slips in three tries from outranking twenty in a hundred. */
const TRIES_OF_DOUBT = 20;

/** What the new layout types when the hand goes to where the old one has a character. */
export function slipFor(layouts: Layouts, wanted: string): string | undefined {
  // On a board with layers, a stroke names the key that a sign lies on, and not its own.
  const { origin = layouts.from } = layouts.from;
  const [press] = pressesOf(strokeFor(origin, wanted));
  if (!press || changeOf(layouts, wanted) === "stays") return undefined;
  const { keys, otherLevels } = layouts.to;
  const level = (press.shift ? 1 : 0) + (press.altGr ? 2 : 0);
  const { code } = press.key;
  return otherLevels?.[code]?.[level] || keys[code]?.[level];
}

/** A dead key types nothing, so a slip onto one shows as its accent on the right key. */
function isSlipBack(layouts: Layouts, stroke: Stroke): boolean {
  const slip = slipFor(layouts, stroke.key);
  const typed = slip?.startsWith(DEAD) ? afterDeadKey(slip, stroke.key) : slip;
  return isMissed(stroke) && stroke.typedInstead === typed;
}

/** The keys that were missed, those with the most slips first. */
export function missesByKey(
  layouts: Layouts,
  strokes: readonly Stroke[],
): KeyMisses[] {
  const byKey = new Map<string, KeyMisses>();
  for (const stroke of strokes) {
    const key = stroke.key.toLowerCase();
    const { tries = 0, slips = 0, others = 0 } = byKey.get(key) ?? {};
    const isSlip = isSlipBack(layouts, stroke);
    byKey.set(key, {
      key,
      tries: tries + 1,
      slips: slips + Number(isSlip),
      others: others + Number(isMissed(stroke) && !isSlip),
    });
  }
  return [...byKey.values()]
    .filter(({ slips, others }) => slips + others > 0)
    .sort((a, b) => b.slips - a.slips || b.others - a.others);
}

export function totalOf(
  misses: readonly KeyMisses[],
  kind: "slips" | "others",
): number {
  return misses.reduce((sum, key) => sum + key[kind], 0);
}

/** The few keys whose old habit is strongest. */
export function slippingKeys(misses: readonly KeyMisses[]): string[] {
  const pull = ({ slips, tries }: KeyMisses): number =>
    slips / (tries + TRIES_OF_DOUBT);
  return misses
    .filter((key) => key.slips >= FEWEST_SLIPS && pull(key) >= LEAST_SHARE)
    .sort((a, b) => pull(b) - pull(a))
    .slice(0, MOST_STEERING)
    .map(({ key }) => key);
}
