import { wordsIn } from "../assignments/makeSteps";
import { Refusal } from "../refusal";
import { shortened } from "../typing/title";
import { LONGEST_WORD, MOST_WORDS } from "./formats";

const LONGEST_LIST = 10_000;

/** A teacher's spelling list, as they paste or link it. */
export function readWordList(list: string): string[] | Refusal {
  if (list.length > LONGEST_LIST)
    return new Refusal(
      `A list has at most ${MOST_WORDS} words, and this is far longer.`,
    );
  const plain = list
    .normalize()
    .toLowerCase()
    .replace(/[\u00ad\u200b\ufeff"“”]/g, "")
    .replace(/’/g, "'");
  const words = [
    ...new Set(wordsIn(plain).map((word) => word.replace(/\.$/, ""))),
  ].filter((word) => !/^\d*\)?$/.test(word));
  if (words.length === 0)
    return new Refusal(
      "This list has no words. Part them with commas, as in start,spell.",
    );
  if (words.length > MOST_WORDS)
    return new Refusal(
      `A list has at most ${MOST_WORDS} words, and this has ${words.length}.`,
    );
  for (const word of words) {
    const [quoted, { length }] = [`“${shortened(word, 30)}”`, Array.from(word)];
    if (!/^\p{L}[\p{L}\p{M}'-]*$/u.test(word))
      return new Refusal(`${quoted} has something in it that is not a letter.`);
    if (length < 2 || length > LONGEST_WORD)
      return new Refusal(
        `A word has 2 to ${LONGEST_WORD} letters, and ${quoted} has ${length}. A space parts one word from the next.`,
      );
  }
  return words;
}
