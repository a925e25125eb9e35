import { dealer, type Random } from "../random";
import { capitalisedIn, fill, isWanted, type Corpus } from "./corpus";

/** One piece in this many is the bare key or pair, to set the movement. */
const BARE_EVERY = 5;
const FEWEST_WORDS = 4;
const COMMONEST_USED = 100;

/** The plainest kind of word that holds a part often enough. Failing all, it stands alone. */
function piecesWith(part: string, corpus: Corpus): string[] {
  const { words, sentences } = corpus;
  const isMark = /^.?[.,;:?!]$/.test(part);
  const kinds = [
    words,
    words.map((word) => capitalisedIn(corpus, word)),
    isMark ? words.map((word) => word + part.slice(-1)) : [],
    [...new Set(sentences.join(" ").split(" "))],
  ];
  const holding = kinds.map((kind) =>
    kind.filter((word) => word.includes(part)),
  );
  const found = holding.find(({ length }) => length >= FEWEST_WORDS);
  return (found ?? [part, ...holding.flat()]).slice(0, COMMONEST_USED);
}

/** Real words that hold some keys or pairs, each in turn. */
export function focusDrill(
  parts: readonly string[],
  length: number,
  corpus: Corpus,
  random: Random,
): string {
  const dealers = parts.map((part) => dealer(random, piecesWith(part, corpus)));
  return fill(length, (index) => {
    const turn = Math.floor(index / parts.length);
    const doubled = parts[index % parts.length]?.repeat(2) ?? "";
    const isBare =
      turn % BARE_EVERY === 0 && isWanted(doubled, corpus.unwanted);
    return isBare ? doubled : (dealers[index % parts.length]?.() ?? "");
  }).join(" ");
}
