import type { Texts } from "../../journey/language";
import { unwantedStrings } from "../english/unwanted";
import { loadCommonWords } from "./commonWords";

/* All of these are model-written, and each is in a language of `SYLLABUSES`. */

type Lexicon = Pick<Texts, "words" | "names" | "unwanted" | "spellings">;

interface Json<Content> {
  readonly default: Content;
}

interface WordsFile extends Partial<Pick<Texts, "names" | "spellings">> {
  readonly words: string;
  readonly unwanted: string;
}

export async function loadLexicon(tag: string): Promise<Lexicon> {
  const [file, common] = await Promise.all([
    import(`./${tag}/words.json`) as Promise<Json<WordsFile>>,
    loadCommonWords(tag),
  ]);
  const { words, names, unwanted, spellings = {} } = file.default;
  return {
    words: words.split(" "),
    names,
    unwanted: [
      ...unwantedStrings,
      ...common.unwanted,
      ...unwanted.split(" ").filter(Boolean),
    ],
    spellings,
  };
}

export async function loadLands(tag: string): Promise<Texts["lands"]> {
  return ((await import(`./${tag}/lands.json`)) as Json<Texts["lands"]>)
    .default;
}

export async function loadTextsIn(tag: string): Promise<Texts> {
  const [lexicon, lands, tale, phrases] = await Promise.all([
    loadLexicon(tag),
    loadLands(tag),
    import(`./${tag}/tale.json`) as Promise<Json<Texts["tale"]>>,
    import(`./${tag}/phrases.json`) as Promise<Json<Texts["phrases"]>>,
  ]);
  return { ...lexicon, lands, tale: tale.default, phrases: phrases.default };
}
