import { between, dealer, pick, type Random } from "../random";
import {
  capitalisedIn,
  fill,
  isLetter,
  isWanted,
  typeable,
  type Corpus,
} from "./corpus";
import type { Lesson } from "./course";

/** With fewer words than this, a key is drilled as well. */
const ENOUGH_WORDS = 6;
/** Almost any key of some layouts makes an unwanted or unstable string with some other. */
const MOST_DRAWS = 20;

/** The body of a lesson on any layout: real words where its keys make some, and drills where not. */
export function keysText(
  { focus, taught }: Pick<Lesson, "focus" | "taught">,
  corpus: Corpus,
  length: number,
  random: Random,
): string {
  const words = typeable(taught, corpus.words);
  const hasCapitals = focus.some((key) => /\p{Lu}/u.test(key));
  const withCapitals = hasCapitals
    ? typeable(taught, [
        ...new Set(words.map((word) => capitalisedIn(corpus, word))),
      ])
    : [];
  const lowerCase = [...taught].filter(
    (character) => isLetter(character) && !/\p{Lu}/u.test(character),
  );
  const letters = lowerCase.length > 0 ? lowerCase : focus;

  /** A capital opens its group, and a sign that sits on a letter follows one. */
  function drill(key: string): string {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const others = Array.from({ length: between(random, 1, 3) }, () =>
        pick(random, letters),
      );
      const at = /\p{Lu}/u.test(key)
        ? 0
        : between(random, isLetter(key) ? 0 : 1, others.length);
      const group = others.toSpliced(at, 0, key).join("");
      if (group === group.normalize() && isWanted(group, corpus.unwanted))
        return group;
    }
    return key;
  }

  function piecesWith(key: string): () => string {
    const anyWord =
      words.length >= ENOUGH_WORDS
        ? dealer(random, words)
        : (): string => drill(pick(random, letters));
    const digits = [...taught].filter((character) => /\d/.test(character));
    if (digits.includes(key))
      return () =>
        key +
        Array.from({ length: between(random, 1, 2) }, () =>
          pick(random, digits),
        ).join("");
    if ("()".includes(key) && taught.has("(") && taught.has(")"))
      return () => `(${anyWord()})`;
    const joined = typeable(taught, corpus.joined ?? []).filter(
      (word) => `'-`.includes(key) && word.includes(key),
    );
    if (joined.length > 1) return dealer(random, joined);
    const form = corpus.forms?.[key]?.replace("k", () => key);
    if (form?.includes("w")) {
      // Half of a pair of marks may be all that has been taught.
      const known = Array.from(form)
        .filter((part) => "w ".includes(part) || taught.has(part))
        .join("");
      return () => known.replaceAll("w", anyWord);
    }
    if (`'"`.includes(key)) return () => key + anyWord() + key;
    if (key === "-") return () => anyWord() + key + anyWord();
    if (!/[\p{L}\p{M}]/u.test(key)) return () => anyWord() + key;

    const forms = /\p{Lu}/u.test(key) ? withCapitals : words;
    const holding = forms.filter((word) => word.includes(key));
    const word = dealer(random, holding);
    // An accented capital opens few words in any language.
    const enough = /(?![A-Z])\p{Lu}/u.test(key) ? 2 : ENOUGH_WORDS;
    return () => (random() < holding.length / enough ? word() : drill(key));
  }

  const next = dealer(random, focus.map(piecesWith));
  return fill(length, () => next()()).join(" ");
}
