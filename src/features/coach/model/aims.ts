import type { Coach } from "./coach";
import type { Focus } from "./focus";
import { givesWay, isFindingLetters } from "./lettersFirst";
import { neglectIn } from "./model";
import type { WordBank } from "./wordBank";
import { suspectKeysOf, untimedKeysOf, VERY_SLOW } from "./slowKeys";
import { suspectPairsOf } from "./suspectPairs";

/** Something that a share of a round's words must hold. */
export interface Aim {
  readonly parts: readonly string[];
  readonly share: number;
  /** Its parts are whole words. */
  readonly isWord?: boolean;
}

const SHARE_OF_FIRST_AIM = 0.14;
const SHARE_OF_EACH_AIM = 0.04;
const SHARE_OF_NEW_KEYS = 0.25;
const SHARE_OF_A_VERY_SLOW_KEY = 0.28;
/** Times its share of running text. Beyond it, a slow key gets fewer words. */
const AMPLE_PRACTICE = 2;
const SHARE_OF_A_SUSPECT = 0.08;
/** Whatever is wrong, the rest of the keyboard still needs its practice. */
const MOST_AIMED = 0.85;
/** A learner who is finding the letters gets longer words, and so fewer: each aim keeps its number of them. */
const FOR_LONGER_WORDS = 1.2;

function shareOf(
  focus: Focus,
  rank: number,
  coach: Coach,
  neglectOf: (key: string) => number,
): number {
  if (!("weakness" in focus)) return SHARE_OF_NEW_KEYS;
  const { kind, name } = focus.weakness;
  if (kind === "key" && givesWay(coach, name)) return SHARE_OF_EACH_AIM;
  const share = rank === 0 ? SHARE_OF_FIRST_AIM : SHARE_OF_EACH_AIM;
  if (focus.slowBy === undefined) return share;
  // Practice pays less the more of it there has been.
  const left = Math.min(1, AMPLE_PRACTICE * neglectOf(name)) ** 2;
  return focus.slowBy >= VERY_SLOW
    ? Math.max(SHARE_OF_FIRST_AIM, SHARE_OF_A_VERY_SLOW_KEY * left)
    : Math.max(share, SHARE_OF_A_SUSPECT * left);
}

/** Shares out a round between its focus and what the coach has yet to make sure of. */
export function aimsOf(
  focus: readonly Focus[],
  coach: Coach,
  bank: WordBank,
  at: number,
): Aim[] {
  if (coach.chosen !== "")
    return focus.map(({ parts }) => ({ parts, share: 1 }));
  const neglect = neglectIn(coach.model);
  const neglectOf = (key: string): number =>
    neglect("key", key, bank.shareOf(key) ?? 0);
  const untimed = untimedKeysOf(coach);
  const aims: Aim[] = [
    ...focus.map((each, rank) => ({
      parts: each.parts,
      share: shareOf(each, rank, coach, neglectOf),
      isWord: "weakness" in each && each.weakness.kind === "word",
    })),
    ...suspectKeysOf(coach, at)
      .filter((key) => !givesWay(coach, key))
      .map((key) => ({
        parts: [key],
        share: SHARE_OF_A_SUSPECT,
      })),
    ...[...untimed, ...suspectPairsOf(coach, bank, at)].map((part) => ({
      parts: [part],
      share: SHARE_OF_EACH_AIM,
    })),
  ];
  const total = aims.reduce((sum, { share }) => sum + share, 0);
  const stretch = isFindingLetters(coach.model) ? FOR_LONGER_WORDS : 1;
  const scale = Math.min(stretch, MOST_AIMED / total);
  return aims.map((aim) => ({ ...aim, share: aim.share * scale }));
}
