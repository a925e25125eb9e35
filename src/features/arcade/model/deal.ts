import { isWanted, typeable, type Corpus } from "../../../core/courses/corpus";
import { keysText } from "../../../core/courses/keysText";
import { shuffled, type Random } from "../../../core/random";
import { countCharacters } from "../../../core/typing/fold";

/** What a round's targets are made from. */
export interface Supplies {
  readonly keys: readonly string[];
  /** The player's weak keys, the weakest first. */
  readonly weak: readonly string[];
  /** In keys. */
  readonly length: number;
  readonly corpus: Corpus;
  readonly random: Random;
}

const MOST_WEAK = 3;
/** Marks and capitals are more than half of a whole keyboard, and far less of what is typed on it. */
const MOST_OTHERS = 10;
const ENOUGH_WORDS = 12;
const LONGEST_WORD = 6;
/** A word, with its marks. */
const LONGEST_TARGET = 8;
const MOST_DRAWS = 10;

/** The keys of one round. The weak ones are in it again, until they make a third of it or more. */
export function keyPool({ keys, weak, random }: Supplies): string[] {
  const isPlain = (key: string): boolean => /[\p{Ll}\p{Lo}]/u.test(key);
  const others = shuffled(
    random,
    keys.filter((key) => !isPlain(key)),
  );
  const plain = keys.filter(isPlain);
  const usual = [
    ...plain,
    ...(plain.length > MOST_OTHERS ? others.slice(0, MOST_OTHERS) : others),
  ];
  const weakest = weak.filter((key) => keys.includes(key)).slice(0, MOST_WEAK);
  const times = Math.ceil(usual.length / 2 / Math.max(1, weakest.length));
  return [
    ...usual,
    ...weakest.flatMap((key) => Array<string>(times).fill(key)),
  ];
}

/** Everyday words, and rarer ones only for a key that has too few of those. */
function wordsFor(keys: ReadonlySet<string>, corpus: Corpus): string[] {
  const fitting = (words: readonly string[]): string[] =>
    typeable(
      keys,
      words.filter(({ length }) => length > 1 && length <= LONGEST_WORD),
    );
  const everyday = fitting(corpus.commonest);
  const scarce = [...keys].filter(
    (key) =>
      everyday.filter((word) => word.includes(key)).length < ENOUGH_WORDS,
  );
  const rarer = corpus.words.filter((word) =>
    scarce.some((key) => word.includes(key)),
  );
  return [...new Set([...everyday, ...fitting(rarer)])];
}

/** Short words where the keys make some, and drills where not, as a lesson has them. */
export function dealWords(supplies: Supplies): string[] {
  const { keys, length, corpus, random } = supplies;
  const lesson = { focus: keyPool(supplies), taught: new Set(keys) };
  const words = wordsFor(lesson.taught, corpus);
  const dealt: string[] = [];
  let left = length;
  for (let draw = 1; draw <= MOST_DRAWS && left > 0; draw++) {
    const text = keysText(lesson, { ...corpus, words }, 2 * length, random);
    for (const word of text.split(" ")) {
      const size = countCharacters(word);
      // Some keys make no word short enough to end on the very length.
      const fits =
        draw === MOST_DRAWS ? left > 0 : size === left || size < left - 1;
      const suits =
        size <= LONGEST_TARGET &&
        word !== dealt.at(-1) &&
        isWanted(word, corpus.unwanted);
      if (!fits || !suits) continue;
      dealt.push(word);
      left -= size;
    }
  }
  return dealt;
}
