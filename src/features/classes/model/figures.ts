import { allGames } from "../../../core/catalog";
import { scoreGame } from "../../../core/games/score";
import { grouped } from "../../../core/grouped";
import {
  strokesOf,
  type PastJournal,
  type PastRound,
} from "../../../core/history/past";
import { setupOf } from "../../../core/history/save";
import {
  isMissed,
  noteStrokes,
  type Stroke,
} from "../../../core/review/strokes";
import { replay } from "../../../core/round/replay";
import { ms, type Ms } from "../../../core/time";
import { addTallies, tallyOf, type Tally } from "../../../core/typing/figures";
import { typing } from "../../../core/typing/typing";

/* What a teacher sees of a pupil's rounds. No count in it is the pupil's own word. */

export type KeyCount = readonly [key: string, tries: number, misses: number];

export interface RoundFigures {
  readonly startedAt: number;
  /** Empty for the pupil's own text or song, of which only the time is told. */
  readonly title: string;
  readonly active: Ms;
  /** Only for typing that the teacher may see. */
  readonly tally?: Tally;
  readonly hasReplay: boolean;
}

export interface DayTotals {
  readonly day: string;
  readonly rounds: number;
  readonly active: Ms;
  readonly tally: Tally;
  readonly keys: readonly KeyCount[];
}

export interface Scored {
  /** With the counts that its journal gives. */
  readonly round: PastRound;
  readonly figures: RoundFigures;
  readonly keys: readonly KeyCount[];
}

const LONGEST_TITLE = 120;
/** More than any keyboard has, and a bound on what a made-up journal can add. */
const MOST_KEYS = 150;

export function isOwnMaterial({
  source,
  assignment,
}: {
  readonly source: PastRound["source"];
  readonly assignment?: unknown;
}): boolean {
  const isOwnGame = allGames().some(
    ({ name, playsOwnFiles }) => name === source.kind && playsOwnFiles,
  );
  return (
    source.kind === "text" ||
    "isOwn" in source ||
    (isOwnGame && assignment === undefined)
  );
}

export function addKeys(counts: readonly KeyCount[]): KeyCount[] {
  return Array.from(
    grouped(counts, ([key]) => key),
    ([key, same]): KeyCount => [
      key,
      same.reduce((sum, [, tries]) => sum + tries, 0),
      same.reduce((sum, [, , misses]) => sum + misses, 0),
    ],
  )
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_KEYS);
}

interface Rescored {
  readonly round: PastRound;
  readonly active: Ms;
  readonly tally?: Tally;
  readonly strokes?: readonly Stroke[];
}

function rescored(
  round: PastRound,
  journal: PastJournal | undefined,
): Rescored | undefined {
  if (round.activity === "game" && journal?.activity === "game") {
    const { tally, active } = scoreGame(journal.content, journal.log);
    const strokes = strokesOf(journal);
    return { round: { ...round, tally, active }, active, strokes };
  }
  if (round.activity !== "typing" || journal?.activity !== "typing")
    return undefined;
  const strokes: Stroke[] = [];
  const { state, active } = replay(
    typing,
    { ...setupOf(journal), goal: undefined },
    journal.log,
    noteStrokes(strokes),
  );
  const tally = tallyOf(state, active);
  return { round: { ...round, tally }, active, tally, strokes };
}

/** A round whose journal is missing or damaged, or that came from another tutor, counts for no time. */
export function scored(
  round: PastRound,
  journal: PastJournal | undefined,
): Scored {
  let found: Rescored | undefined;
  try {
    found = rescored(round, journal);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const isOwn = isOwnMaterial(round);
  const { tally, strokes = [] } = (!isOwn && found) || {};
  return {
    round: found?.round ?? round,
    figures: {
      startedAt: round.startedAt,
      title: isOwn ? "" : round.title.slice(0, LONGEST_TITLE),
      active: found?.active ?? ms(0),
      tally,
      hasReplay: !isOwn && found !== undefined,
    },
    keys: addKeys(
      strokes
        .filter(({ key }) => key.trim() !== "")
        .map((stroke) => [stroke.key, 1, Number(isMissed(stroke))]),
    ),
  };
}

export function addTotals(
  days: readonly Omit<DayTotals, "day">[],
): Omit<DayTotals, "day"> {
  return {
    rounds: days.reduce((sum, { rounds }) => sum + rounds, 0),
    active: ms(days.reduce((sum, { active }) => sum + active, 0)),
    tally: addTallies(days.map(({ tally }) => tally)),
    keys: addKeys(days.flatMap(({ keys }) => keys)),
  };
}

const HARD = { fewestMisses: 3, deviations: 2.5, most: 5 } as const;

/** The keys that are missed more than chance explains, the worst first. */
export function hardKeys(keys: readonly KeyCount[]): KeyCount[] {
  const sum = (at: 1 | 2): number =>
    keys.reduce((total, count) => total + count[at], 0);
  const usual = sum(2) / sum(1);
  const excess = ([, tries, misses]: KeyCount): number =>
    misses - usual * tries;
  return keys
    .filter(
      (count) =>
        count[2] >= HARD.fewestMisses &&
        excess(count) >= HARD.deviations * Math.sqrt(usual * count[1]),
    )
    .sort((a, b) => excess(b) - excess(a))
    .slice(0, HARD.most);
}
