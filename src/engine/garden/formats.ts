import * as v from "valibot";
import { count, owned } from "../history/fields";

export const LONGEST_WORD = 12;
export const MOST_WORDS = 60;
const SKIN_NAMES = ["garden", "sword"] as const;

/** A letter may take two code units. */
const word = v.pipe(v.string(), v.minLength(1), v.maxLength(2 * LONGEST_WORD));

const puzzleFormat = v.object({
  /** The commonest first. Any other real word of the same letters wins too. */
  answers: v.pipe(v.array(word), v.minLength(1)),
  /** The tiles, as their buttons stand. */
  letters: word,
  /** The tile that earns a hint. */
  marked: v.optional(count),
});

/** A round's content: one word, or a teacher's list. */
export const gardenFormat = v.object({
  game: v.literal("garden"),
  /** Safe letters fall, and stop short of the ground. */
  pace: v.picklist(["timed", "untimed", "safe"]),
  /** The pace that was set, where the player has switched it off. */
  liftedLimit: v.optional(v.literal("timed")),
  puzzles: v.pipe(
    v.array(puzzleFormat),
    v.minLength(1),
    v.maxLength(MOST_WORDS),
  ),
  hints: count,
  /** On the journey: the word's place, from 0. */
  level: v.optional(count),
});

export const gardenStandingFormat = v.object({
  ...owned,
  kind: v.literal("garden"),
  /** How many of the tutorial's words are done. */
  taught: count,
  level: count,
  furthest: count,
  hints: count,
  /** The levels played in this run. */
  played: v.array(count),
  /** By level, the quickest solve in milliseconds. */
  times: v.record(v.string(), count),
  solves: count,
  skin: v.picklist(SKIN_NAMES),
  isUntimed: v.boolean(),
  keepsToLearned: v.boolean(),
});

export type Puzzle = v.InferOutput<typeof puzzleFormat>;
export type GardenContent = v.InferOutput<typeof gardenFormat>;
export type GardenStanding = v.InferOutput<typeof gardenStandingFormat>;

/** The run of the copy that has solved more, and all that either has reached. */
export function mergeGardens(
  own: GardenStanding,
  other: GardenStanding,
): GardenStanding {
  const gained = Object.entries(other.times).filter(
    ([level, time]) => time < (own.times[level] ?? Infinity),
  );
  if (
    gained.length === 0 &&
    other.furthest <= own.furthest &&
    other.solves <= own.solves
  )
    return own;
  return {
    ...(other.solves > own.solves ? other : own),
    furthest: Math.max(own.furthest, other.furthest),
    times: { ...own.times, ...Object.fromEntries(gained) },
  };
}
