import { typeable, type Corpus } from "../../../core/courses/corpus";
import { hashOf } from "../../../core/hash";
import { strokeFor } from "../../../core/layouts/layout";
import { changeOf, shareAScript, type Layouts } from "./changes";
import { lettersByGain, type Letter } from "./gain";

export type Words = Pick<Corpus, "commonest" | "words" | "unwanted">;

export interface Stage {
  /** From 1. */
  readonly number: number;
  /** The last stage has none: it is practice on every key. */
  readonly keys: readonly string[];
  /** The letters that stay, and all that have been met by now. */
  readonly letters: ReadonlySet<string>;
}

export interface Move extends Layouts {
  /** Rounds and completions are stored under it, so its form must not change. */
  readonly id: string;
  readonly words: Words;
  readonly letters: readonly Letter[];
  readonly stages: readonly Stage[];
}

export type Obstacle = "other-script" | "nothing-moves";

const [KEYS_A_STAGE, MOST_KEYS, SIGNS_A_STAGE] = [3, 6, 5];
const FEWEST_WORDS = 20;
/** No word list holds these, so they come after the letters, the most everyday first. */
const SIGNS = ".,'-?!\":;/()1234567890=_[]+*@#$%&<>{}\\|^~`";

function wordsOn(
  { to }: Layouts,
  { commonest, words, unwanted }: Words,
): Words {
  const fits = (word: string): boolean =>
    /^[\p{Ll}\p{Lo}\p{M}]+$/u.test(word) &&
    Array.from(word).every((letter) => strokeFor(to, letter));
  const spelled = commonest.filter(fits);
  // A layout may be named for a language whose letters it lacks.
  return spelled.length > commonest.length / 2
    ? { commonest: spelled, words: words.filter(fits), unwanted }
    : { commonest: [], words: [], unwanted };
}

function stagesOf(
  layouts: Layouts,
  all: readonly Letter[],
  { words }: Words,
): Stage[] {
  const stages: Stage[] = [];
  const met = all.filter(({ change }) => change === "stays").map(keyOf);
  const waiting = all.filter(({ change }) => change !== "stays").map(keyOf);
  const add = (keys: readonly string[]): number =>
    stages.push({ number: stages.length + 1, keys, letters: new Set(met) });
  const lacksWords = (keys: readonly string[]): boolean =>
    words.length > 0 &&
    typeable(new Set([...met, ...keys]), words).length < FEWEST_WORDS;

  while (waiting.length > 0) {
    const keys = waiting.splice(0, KEYS_A_STAGE);
    while (
      waiting.length > 0 &&
      keys.length < MOST_KEYS &&
      (waiting.length === 1 || lacksWords(keys))
    )
      keys.push(...waiting.splice(0, 1));
    met.push(...keys);
    add(keys);
  }
  const signs = Array.from(SIGNS).filter(
    (sign) =>
      strokeFor(layouts.to, sign) && changeOf(layouts, sign) !== "stays",
  );
  for (let left = Math.ceil(signs.length / SIGNS_A_STAGE); left > 0; left--)
    add(signs.splice(0, Math.ceil(signs.length / left)));
  add([]);
  return stages;
}

function keyOf({ key }: Letter): string {
  return key;
}

export function planMove(layouts: Layouts, given: Words): Move | Obstacle {
  if (!shareAScript(layouts)) return "other-script";
  const words = wordsOn(layouts, given);
  const letters = lettersByGain(layouts, words.commonest);
  const stages = stagesOf(layouts, letters, words);
  if (stages.length === 1) return "nothing-moves";
  const id = hashOf(`${layouts.from.id} ${layouts.to.id}`).toString(36);
  return { ...layouts, id, words, letters, stages };
}

/** The share of the old layout's effort that some letters' moves save. Left out, they are all. */
export function gainOf({ letters }: Move, keys?: readonly string[]): number {
  return letters
    .filter(({ key }) => keys?.includes(key) ?? true)
    .reduce((sum, { gain }) => sum + gain, 0);
}

/** The old layout's signs for which the new one has no key that can be taught. */
export function lostSigns({ from, to }: Layouts): string[] {
  return Array.from(SIGNS).filter(
    (sign) => strokeFor(from, sign) && !strokeFor(to, sign),
  );
}
