export interface Vocabulary {
  /** Everyday words, commonest first. */
  readonly commonest: readonly string[];
  /** Every word that may be shown, the commonest included. */
  readonly words: readonly string[];
}

export interface Reading {
  readonly title: string;
  readonly topic: string;
  readonly text: string;
}

/** A language's material for lessons. */
export interface Corpus extends Vocabulary {
  readonly names: readonly string[];
  readonly sentences: readonly string[];
  readonly passages: readonly Reading[];
  /** Letter sequences that a made-up drill must not contain. */
  readonly unwanted: readonly string[];
  /** Words with an apostrophe or a hyphen inside them. */
  readonly joined?: readonly string[];
  /** How a mark (k) stands beside a word (w), where that differs from English. */
  readonly forms?: Readonly<Record<string, string>>;
  /** The openings of words whose capital is not the usual one. */
  readonly initials?: Readonly<Record<string, string>>;
}

export function isWanted(madeUp: string, unwanted: readonly string[]): boolean {
  return !unwanted.some((letters) => madeUp.toLowerCase().includes(letters));
}

export function typeable(
  taught: ReadonlySet<string>,
  pieces: readonly string[],
): string[] {
  return pieces.filter((piece) =>
    Array.from(piece).every((character) => taught.has(character)),
  );
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function capitalisedIn({ initials = {} }: Corpus, word: string): string {
  const own = Object.entries(initials).find(([small]) =>
    word.startsWith(small),
  );
  return own ? word.replace(...own) : capitalised(word);
}

/** Whole words that hold an apostrophe or a hyphen. One that opens a sentence is passed over, for its capital. */
export function joinedWordsIn(texts: readonly string[]): string[] {
  const words = texts.flatMap(
    (text) =>
      text.match(
        /(?:(?<=^| )(?=\p{Ll})|(?<=\p{Ll},? ))\p{L}+(?:['-]\p{L}+)+(?=[ .,?!]|$)/gu,
      ) ?? [],
  );
  return [...new Set(words)];
}

/** Draws pieces until, with a separator after each, they reach a length. */
export function fill(
  length: number,
  draw: (index: number) => string,
): string[] {
  const pieces: string[] = [];
  for (let filled = 0; filled < length;) {
    const piece = draw(pieces.length);
    pieces.push(piece);
    filled += piece.length + 1;
  }
  return pieces;
}

export function isLetter(character: string): boolean {
  return /\p{L}/u.test(character);
}
