import { strokeFor, type Layout } from "../../../core/layouts/layout";
import { canOpen } from "./spelling";
import { capitalOf, ENGLISH, hasAll, only, type Syllabus } from "./syllabus";

const FEWEST_FIRST = 6;
const MOST_FIRST = 10;
const ENOUGH_FIRST_WORDS = 25;
/** The keys where the fingers rest. */
const FIRST_WITHOUT_WORDS = 8;
const FEWEST_OPENERS = 3;
/** A word's count is taken to fall as 1 / (rank + this). */
const RANK_OFFSET = 20;
/** What Arabic and Indic scripts write in place of a Latin mark. */
const OWN_MARKS: Readonly<Record<string, string>> = {
  ".": "।",
  ",": "،",
  ";": "؛",
  "?": "؟",
};

function isLatin(letter: string): boolean {
  return /\p{Script=Latin}/u.test(letter);
}

function isOneKey(layout: Layout, character: string): boolean {
  const stroke = strokeFor(layout, character);
  return (
    stroke !== undefined && !(stroke.shift ?? stroke.altGr ?? stroke.first)
  );
}

function lettersAmong(taught: readonly string[]): string[] {
  // Arabic's tatweel only stretches a word.
  const written = taught.filter((key) => /(?!ـ)[\p{L}\p{M}]/u.test(key));
  // Many layouts of other scripts have Latin letters on their spare keys.
  const home = written.slice(0, FIRST_WITHOUT_WORDS);
  const own =
    home.filter(isLatin).length > home.length / 2
      ? written
      : written.filter((key) => !isLatin(key));
  const small = own.filter((key) => !/[\p{Lu}\p{Lt}]/u.test(key));
  // Cherokee is written all in capitals.
  return small.length < FEWEST_FIRST ? own : small;
}

function commonestFirst(
  letters: readonly string[],
  words: readonly string[],
  alphabet: string,
): string[] {
  const counts = new Map<string, number>();
  for (const [rank, word] of words.entries())
    for (const letter of word.toLowerCase())
      counts.set(letter, (counts.get(letter) ?? 0) + 1 / (rank + RANK_OFFSET));
  return letters.toSorted(
    (a, b) =>
      (counts.get(b) ?? 0) - (counts.get(a) ?? 0) ||
      Number(alphabet.includes(b)) - Number(alphabet.includes(a)),
  );
}

/** Burmese has only signs under the fingers, so the nearest letters come forward to carry them. */
function nearestFirst(letters: readonly string[]): string[] {
  const openers = letters.filter(canOpen).slice(0, FEWEST_OPENERS);
  const home = letters.slice(0, FIRST_WITHOUT_WORDS);
  const missing = openers.filter((letter) => !home.includes(letter));
  return [...new Set([...missing, ...letters])];
}

function firstOf(letters: readonly string[], words: readonly string[]): string {
  if (words.length === 0) return letters.slice(0, FIRST_WITHOUT_WORDS).join("");
  let first = letters.slice(0, FEWEST_FIRST).join("");
  for (const letter of letters.slice(FEWEST_FIRST, MOST_FIRST)) {
    const spelled = words.filter((word) => hasAll(first, word));
    if (spelled.length >= ENOUGH_FIRST_WORDS) break;
    first += letter;
  }
  return first;
}

/** `taught` is in its course's order, home row first. `words` are commonest first, and may be none. */
export function syllabusFor(
  layout: Layout,
  taught: ReadonlySet<string>,
  words: readonly string[],
  alphabet = "",
): Syllabus {
  const own = lettersAmong([...taught]);
  const ordered =
    words.length > 0 ? commonestFirst(own, words, alphabet) : nearestFirst(own);
  const letters = ordered.join("");
  const capitals = ordered
    .filter(canOpen)
    .map((letter) => capitalOf(letter, letters))
    .filter((capital) => taught.has(capital) && !letters.includes(capital));
  const markFor = (mark: string): string => {
    const own = OWN_MARKS[mark];
    if (own && !ordered.some(isLatin) && strokeFor(layout, own)) return own;
    return taught.has(mark) ? mark : "";
  };
  return {
    letters,
    first: firstOf(ordered, words),
    slower: only(letters, (letter) => !isOneKey(layout, letter)),
    capitals: [...new Set(capitals)].join(""),
    others: ENGLISH.others
      .map((step) => Array.from(step, markFor).join(""))
      .filter(Boolean),
  };
}
