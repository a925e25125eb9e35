import { fill, typeable } from "../../../core/courses/corpus";
import { drillGroup } from "../../../core/courses/drills";
import { strokeFor } from "../../../core/layouts/layout";
import { dealer, type Random } from "../../../core/random";
import type { Move, Stage, Words } from "./move";

type Draw = () => string;

const [STAGE_LENGTH, FULL_LENGTH] = [140, 220];
const [FEWEST_WORDS, ENOUGH_WORDS, EVERYDAY_WORDS] = [3, 30, 200];
const LONGEST_WORD = 8;

const AROUND: readonly string[] = ["()", "[]", "{}", "<>", '""', "''", "``"];
const AFTER = ".,?!:;";

/** The commonest words that fit, and rarer ones only if those are few. With next to none, it is drills. */
function wordsOf(
  random: Random,
  { commonest, words, unwanted }: Words,
  letters: ReadonlySet<string>,
  key?: string,
): Draw {
  const fitting = (list: readonly string[]): string[] =>
    typeable(letters, list).filter(
      (word) => word.length <= LONGEST_WORD && word.includes(key ?? ""),
    );
  const common = fitting(commonest).slice(0, EVERYDAY_WORDS);
  const found =
    common.length < ENOUGH_WORDS
      ? fitting(words).slice(0, 2 * ENOUGH_WORDS)
      : common;
  if (found.length >= FEWEST_WORDS) return dealer(random, found);
  const others = [...letters];
  const focus = key === undefined ? others : [key];
  return () => drillGroup(random, { focus, others, unwanted });
}

/** A bracket has its partner only if that is in the round's own keys. */
function withSign(sign: string, word: Draw, keys: readonly string[]): string {
  const [open = "", close = ""] =
    AROUND.find((pair) => pair.includes(sign)) ?? "";
  if (keys.includes(open) && keys.includes(close)) return open + word() + close;
  if (sign === open) return sign + word();
  if (sign === close || AFTER.includes(sign)) return word() + sign;
  return /\d/.test(sign) ? `${sign} ${word()}` : word() + sign + word();
}

/** Of the keys that slip, those that a stage may hold. */
export function steeredBy(
  { stages }: Move,
  stage: Stage,
  slipping: readonly string[],
): string[] {
  const met = stages.slice(0, stage.number).flatMap(({ keys }) => keys);
  return slipping.filter((key) => met.includes(key));
}

/** Two words in three are for a new key or one that slips. With no new keys, it is one in three. */
export function stageText(
  move: Move,
  stage: Stage,
  slipping: readonly string[],
  random: Random,
): string {
  const { keys, letters } = stage;
  const anyWord = wordsOf(random, move.words, letters);
  const focus = [...keys, ...steeredBy(move, stage, slipping)];
  const draws = focus.map((key): Draw =>
    letters.has(key)
      ? wordsOf(random, move.words, letters, key)
      : (): string => withSign(key, anyWord, focus),
  );
  const nextDraw = dealer(random, draws);
  const [length, focused] =
    keys.length > 0 ? [STAGE_LENGTH, 2] : [FULL_LENGTH, draws.length ? 1 : 0];
  let last = "";
  return fill(length, (index) => {
    const draw = index % 3 < focused ? nextDraw() : anyWord;
    const word = draw();
    last = word === last ? draw() : word;
    return last;
  }).join(" ");
}

/** Everyday words like the last stage's, for the old layout. */
export function oldSpeedText(move: Move, random: Random): string {
  const letters = move.letters
    .map(({ key }) => key)
    .filter((key) => strokeFor(move.from, key));
  return fill(FULL_LENGTH, wordsOf(random, move.words, new Set(letters))).join(
    " ",
  );
}
