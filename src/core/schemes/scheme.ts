/** A piece of native text, and what its keys spell: itself, or its reading. */
export interface Sounded {
  readonly shown: string;
  readonly sound: string;
}

export interface Neighbours {
  /** The piece before, with the keys that were taken for it. */
  readonly before?: Sounded & { readonly keys: string };
  readonly after?: Sounded;
  /** Only spellings that open with these keys are wanted, so a scheme may leave out the rest. */
  readonly opening?: string;
}

/** Gives a toneless syllable for each of a run of Chinese characters, or "" where it knows none. */
export type Dictionary = (characters: string) => readonly string[];

/** A way to write a language on a plain keyboard. */
export interface Scheme {
  /** What its own input method sends in place of keys. */
  readonly native: RegExp;
  /** Whether the pieces of a word are drawn together, and not each over its own keys. */
  readonly joinsWords: boolean;
  split(text: string, dictionary?: Dictionary): Iterable<Sounded>;
  /** Every sequence that gives a piece, the one to show first. There is none if it has no keys. */
  spellings(piece: Sounded, neighbours: Neighbours): Iterable<string>;
  /** What its input method shows after some keys, where that is drawn as they are typed. */
  readonly formedBy?: (keys: string) => string[];
}

export function asItIs(text: string): Sounded {
  return { shown: text, sound: text };
}

/** A character that is on the keyboard, or its full-width form, is typed as itself. */
export function plainKeys(sound: string): string[] {
  const narrow = sound.replace(/[！-～]/u, (wide) => wide.normalize("NFKC"));
  return /^[ -~\n]$/.test(narrow) ? [narrow] : [];
}

/** Reads "あa いi" as a table. Other keys for the same thing follow after a comma. */
export function tableOf(entries: string): Map<string, string[]> {
  return new Map(
    Array.from(
      entries.matchAll(/([^ -~]+)(\S+)/gu),
      ([, text = "", keys = ""]) => [text, keys.split(/(?<=.),/)],
    ),
  );
}
