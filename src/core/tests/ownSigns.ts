/* Frozen, as `testText.ts` is. */

type Rewrite = (text: string, words: readonly string[]) => string;

const swapping =
  (marks: Readonly<Record<string, string>>): Rewrite =>
  (text) =>
    text.replace(/[.,;?]/g, (mark) => marks[mark] ?? mark);

const inArabicScript = swapping({ ",": "،", ";": "؛", "?": "؟" });

const REWRITES: Readonly<Record<string, Rewrite>> = {
  ar: inArabicScript,
  fa: inArabicScript,
  el: swapping({ ";": ",", "?": ";" }),
  hi: swapping({ ".": "।" }),
  es: (text) =>
    text.replace(/[^ .?!][^.?!]*([.?!])/g, (sentence, end: string) =>
      end === "." ? sentence : (end === "?" ? "¿" : "¡") + sentence,
    ),
  fr: (text) => text.replace(/[;:?!]/g, " $&"),
  nl: (text) => text.replace(/Ij/g, "IJ"),
  // I is the capital of ı, and that of i keeps its dot.
  tr: (text, words) =>
    text.replace(/I(\p{L}*)/gu, (word, rest: string) =>
      words.includes(`i${rest}`) ? `İ${rest}` : word,
    ),
};

/** Gives a text of `words`, which has English capitals and marks, those of its own language. */
export function withOwnSigns(
  text: string,
  language: string,
  words: readonly string[],
): string {
  return REWRITES[language]?.(text, words) ?? text;
}
