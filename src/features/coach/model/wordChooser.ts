import type { Random } from "../../../core/random";
import { characterAt, countCharacters } from "../../../core/typing/fold";
import { isFindingLetters } from "./lettersFirst";
import { estimateOf, neglectIn, weaknessOf, type Model } from "./model";
import { pairsIn, type WordBank } from "./wordBank";
import { COST_OF_A_MISS } from "../../../core/review/cost";

/** Each word is the most useful of this many drawn. */
const DRAWN = 20;
/** Even a pair at the usual speed has this much to gain, in keys of time. */
const ROOM_TO_GAIN = 0.2;
/** What it is worth to time a pair that has never been seen, against one key of time to gain. */
const CURIOSITY = 3;
/** A pair that looks slow is timed again and again, until the coach is this sure of it. */
const SURE = 0.65;
const SUSPECT_COST = 0.01;
/** Without some chance, the same few words would win every round. */
const CHANCE = 0.075;
/** A pair with a smaller share of running text matters less. */
const RARE_SHARE = 0.0015;
/** About the time of a press that needs no search: 80 words a minute. */
const BARE_PRESS = 150;
/** Practice on a letter helps in every pair that it comes in. */
const WEIGHT_OF_A_SEARCH = 3;

interface Prospect {
  /** The time to be won on it. */
  readonly gain: number;
  /** The worth of finding out more about it. */
  readonly doubt: number;
  uses: number;
}

/** Chooses the words of one text: those whose keys have most to gain, or most to tell. */
export function wordChooser(
  model: Model,
  bank: WordBank,
  random: Random,
  at: number,
): (draw: () => string) => string {
  const prospects = new Map<string, Prospect>();
  const neglectOf = neglectIn(model);
  const usedWords = new Map<string, number>();

  function prospectOf(part: string): Prospect {
    const known = prospects.get(part);
    if (known !== undefined) return known;
    const kind = countCharacters(part) > 1 ? "pair" : "key";
    const { ratio, missRate, sureness, cost } = weaknessOf(
      model,
      kind,
      part,
      at,
    );
    const share = bank.shareOf(part) ?? 0;
    const timeLost =
      ratio - 1 + COST_OF_A_MISS * (missRate - model.usualMissRate);
    const gain =
      Math.max(0, ROOM_TO_GAIN + timeLost * sureness) *
      neglectOf(kind, part, share);
    const doubt =
      cost > SUSPECT_COST && sureness < SURE ? 1 : (1 - sureness) ** 3;
    const commonness = Math.min(1, share / RARE_SHARE);
    const prospect = {
      gain: gain * commonness,
      doubt: CURIOSITY * doubt * commonness,
      uses: 0,
    };
    prospects.set(part, prospect);
    return prospect;
  }

  const searches = new Map<string, number>();
  /** The time to be won on finding a letter. Against the learner's usual, a slow hunt for them all would not show. */
  function searchFor(letter: string): number {
    const known = searches.get(letter);
    if (known !== undefined) return known;
    const { ratio } = estimateOf(model, letter, at);
    const search =
      Math.max(0, ratio - BARE_PRESS / model.usualTime) *
      neglectOf("key", letter, bank.shareOf(letter) ?? 0);
    searches.set(letter, search);
    return search;
  }

  const searchIn = (word: string): number =>
    isFindingLetters(model)
      ? Array.from(word).reduce((sum, letter) => sum + searchFor(letter), 0)
      : 0;

  const partsOf = (word: string): Prospect[] =>
    [characterAt(word, 0) ?? "", ...pairsIn(word)].map(prospectOf);

  function meritOf(word: string): number {
    const worth = partsOf(word).reduce(
      (sum, { gain, doubt, uses }) =>
        sum + (gain + doubt / (1 + uses)) / (1 + uses / 4),
      WEIGHT_OF_A_SEARCH * searchIn(word),
    );
    return (
      (worth / (countCharacters(word) + 1) + CHANCE * random()) /
      (1 + 3 * (usedWords.get(word) ?? 0))
    );
  }

  return (draw) => {
    const drawn = Array.from({ length: DRAWN }, draw).map((word) => ({
      word,
      merit: meritOf(word),
    }));
    const { word } = drawn.reduce((best, next) =>
      next.merit > best.merit ? next : best,
    );
    usedWords.set(word, (usedWords.get(word) ?? 0) + 1);
    for (const prospect of partsOf(word)) prospect.uses++;
    return word;
  };
}
