export interface CommonWords {
  /** Commonest first. Seeded links depend on the first 1,000. */
  readonly words: readonly string[];
  readonly unwanted: readonly string[];
}

/** Of any typed language but English. */
export async function loadCommonWords(language: string): Promise<CommonWords> {
  const { words, unwanted } = (await import(
    `./${language}/common.json`
  )) as Record<keyof CommonWords, string>;
  return {
    words: words.split(" "),
    unwanted: unwanted.split(" ").filter(Boolean),
  };
}
