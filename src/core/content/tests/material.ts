import { isOfWords, type Test } from "../../tests/test";
import type { Layout } from "../../layouts/layout";
import type { testWordsText } from "../../tests/testText";
import type { Refusal } from "../../refusal";
import first200 from "../english/words/first200.json";

export interface Piece {
  readonly title: string;
  readonly text: string;
}

/** What a test draws on. Seeded links depend on these lists: add a new one, and never edit one. */
export interface Material {
  readonly words: readonly string[];
  readonly pieces: readonly Piece[];
  /** Left out, these are those for English. */
  readonly layout?: Layout;
  readonly write?: typeof testWordsText;
  /** Why the layout that it asks for cannot be had. */
  readonly refusal?: Refusal;
}

const USUAL: Material = { words: first200.split(" "), pieces: [] };

/** The usual test's material, which needs no fetching. */
export function materialAtHand(test: Test): Material | undefined {
  return isOfWords(test) && test.list === 200 && !(test.typedIn ?? test.layout)
    ? USUAL
    : undefined;
}

async function loadWords(list: Test["list"]): Promise<string[]> {
  const tiers = await Promise.all([
    ...(list > 200 ? [import("../english/words/next800.json")] : []),
    ...(list > 1000 ? [import("../english/words/others.json")] : []),
  ]);
  return [first200, ...tiers.map((tier) => tier.default)].join(" ").split(" ");
}

async function loadPieces(mode: Test["mode"]): Promise<readonly Piece[]> {
  if (mode === "passage")
    return (await import("../english/passages.json")).default;
  const snippets = (await import("../code/snippets.json")).default;
  return snippets.map(({ title, language, text }) => ({
    title: `${title} (${language})`,
    text,
  }));
}

export async function loadMaterial(test: Test): Promise<Material> {
  return isOfWords(test)
    ? { words: await loadWords(test.list), pieces: [] }
    : { words: [], pieces: await loadPieces(test.mode) };
}
