import * as v from "valibot";
import { signOf } from "../assignments/brief";
import {
  countsFormat,
  heading,
  journalOf,
  MOST_HARD_KEYS,
  type Counts,
  type FullResult,
  type Part,
  type Result,
} from "../assignments/result";
import { hashOf } from "../hash";
import { count } from "../history/fields";
import { hardestKeys } from "../progress/keys";
import { median, strokesIn, type Stroke } from "../review/strokes";
import { replay } from "../round/replay";
import { addTallies, tallyOf, type Tally } from "../typing/figures";
import { typing } from "../typing/typing";

/** All that a gradebook needs of a result. With a journal, every figure is worked out from it. */
export const markFormat = v.object({
  ...heading,
  ...countsFormat.entries,
  hasReplay: v.boolean(),
  /** For each journal: its task, and the digests of its text and rules. */
  signs: v.array(v.tuple([count, count, count])),
  /** What would be the same if another pupil handed in the same typing. */
  prints: v.array(v.string()),
  isInhuman: v.boolean(),
});

export type Mark = v.InferOutput<typeof markFormat>;

interface Scored {
  readonly part: Part;
  readonly tally: Tally;
  readonly pauses: number;
  readonly isEnded: boolean;
  readonly strokes: readonly Stroke[];
  /** Between one attempt and the next, with no pause in between. */
  readonly gaps: readonly number[];
}

/** Two people could type fewer keys than this alike by chance. */
const FEWEST_KEYS = 10;
/** 300 words a minute, which is beyond the world's records. */
const QUICKEST_GAP = 40;
/** Even a very steady typist has fewer than half of their gaps within a tick of the middle one. */
const EVEN = { share: 0.85, fewest: 15 } as const;

function score(part: Part): Scored {
  const { setup, log } = journalOf(part);
  const gaps: number[] = [];
  let isFlowing = false;
  const { state, active, pauses } = replay(
    typing,
    setup,
    log,
    (_, { mark, gap }) => {
      if (isFlowing && mark === undefined) gaps.push(gap);
      isFlowing = mark === undefined;
    },
  );
  const isEnded =
    state.place.isAtEnd ||
    (state.isTimeUp && active === (part.seconds ?? 0) * 1000);
  return {
    part,
    tally: tallyOf(state, active),
    pauses,
    isEnded,
    strokes: strokesIn(setup, log),
    gaps,
  };
}

function isTooQuick({ attempts, active }: Tally): boolean {
  return attempts >= FEWEST_KEYS && active / attempts < QUICKEST_GAP;
}

function isTooEven({ gaps, part }: Scored): boolean {
  // An input method sends a whole word at once.
  const timed = gaps.filter((gap) => gap > 0);
  const middle = median(timed) ?? 0;
  const close = timed.filter((gap) => Math.abs(gap - middle) <= part.tick);
  return (
    timed.length >= EVEN.fewest && close.length >= EVEN.share * timed.length
  );
}

function printOf({ attempts, errors, active }: Tally): string[] {
  return attempts >= FEWEST_KEYS ? [`${attempts} ${errors} ${active}`] : [];
}

function countsOf(
  { coursesDone = 0 }: FullResult,
  scored: readonly Scored[],
): Counts {
  const finished = scored.filter(
    ({ part, isEnded }) => isEnded && part.of === undefined,
  );
  const keys = hardestKeys(scored.flatMap(({ strokes }) => strokes)).slice(
    0,
    MOST_HARD_KEYS,
  );
  return {
    tally: addTallies(scored.map(({ tally }) => tally)),
    pauses: scored.reduce((sum, { pauses }) => sum + pauses, 0),
    done: new Set(finished.map(({ part }) => part.task)).size + coursesDone,
    keys: keys.map(({ name, tries, misses }) => [name, tries, misses]),
  };
}

export function countsIn(result: FullResult): Counts {
  return countsOf(result, result.parts.map(score));
}

/** Undefined if a journal cannot be scored. */
export function markOf(result: Result): Mark | undefined {
  const { name, at, day, code, brief, tries } = result;
  let scored: Scored[];
  try {
    scored = "parts" in result ? result.parts.map(score) : [];
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  const counts = "parts" in result ? countsOf(result, scored) : result.counts;
  const long = scored.filter(({ tally }) => tally.attempts >= FEWEST_KEYS);
  return {
    ...{ name, at, day, code, brief, tries },
    ...counts,
    hasReplay: scored.length > 0,
    signs: scored.flatMap(({ part }) =>
      part.of ? [] : [[part.task, ...signOf(part)]],
    ),
    prints: [
      ...printOf(counts.tally).map((print) => `${at} ${print}`),
      ...long.map(
        ({ part }) =>
          `${part.log.length} ${hashOf(part.log)} ${hashOf(part.text)}`,
      ),
    ],
    isInhuman:
      [counts, ...scored].some(({ tally }) => isTooQuick(tally)) ||
      scored.some(isTooEven),
  };
}
