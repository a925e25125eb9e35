import { joinedWordsIn, type Corpus } from "../../courses/corpus";
import { leftOutOn } from "../../journey/keySets";
import { respeller } from "../../journey/respell";
import { languageOn } from "../../layouts/language";
import type { Layout } from "../../layouts/layout";
import { TYPED_LANGUAGES } from "../../layouts/typedLanguages";
import { unwantedStrings } from "../english/unwanted";
import { loadCommonWords } from "./commonWords";
import { loadLands, loadLexicon } from "./journeyTexts";
import { SYLLABUSES } from "./syllabuses";

/** The keys in `accented` and `last` shape the course, so they must not change. */
interface Language extends Pick<Corpus, "initials"> {
  /** Its letters that usually take a dead key or AltGr. */
  readonly accented?: string;
  /** What its sentences may need that the course has not taught by its end, a lesson to a group. */
  readonly last?: readonly string[];
  /** Left out, its sentences are those of its Journey, if it has one. */
  readonly sentences?: () => Promise<{ readonly default: readonly string[] }>;
}

const LANGUAGES: Readonly<Partial<Record<string, Language>>> = {
  ar: {
    last: ["،؟", "ءأإآ", "ؤئذ"],
    sentences: () => import("./ar/sentences.json"),
  },
  cs: { accented: "ďťňó" },
  de: { accented: "äöüß", last: ["ÄÖÜ"] },
  el: { accented: "άέήίόύώϊϋ" },
  es: { accented: "áéíóúüñ", last: ["¿¡", "ÁÉÚ"] },
  fr: { accented: "éèàçùâêîôûëï", last: ["ÉÀÇ"] },
  is: { accented: "áéíóúý" },
  it: { accented: "àèéìòù" },
  lv: { accented: "āēīūčšžģķļņ" },
  nl: { initials: { ij: "IJ" } },
  pl: {
    accented: "ąęóćńśłżź",
    last: ["ŚŻŹŁ"],
    sentences: () => import("./pl/sentences.json"),
  },
  pt: { accented: "áéíóúâêôãõàç", last: ["ÉÁÀ"] },
  ro: { accented: "ăâîșț" },
  ru: { accented: "ё" },
  sk: { accented: "ďóĺŕ" },
  tr: {
    last: ["ışğ", "üçö", "İŞ", "ÇÖÜ"],
    initials: { i: "İ" },
    sentences: () => import("./tr/sentences.json"),
  },
};

export interface Material {
  readonly accented: string;
  readonly last: readonly string[];
  readonly isEnglish: boolean;
  readonly corpus: Corpus;
}

type Stock = Partial<Corpus>;

async function commonWordsIn(tag: string): Promise<Stock> {
  if (tag === "en") {
    const { vocabulary } = await import("../english/vocabulary");
    return { commonest: vocabulary.commonest };
  }
  if (!TYPED_LANGUAGES.includes(tag)) return {};
  const { words, unwanted } = await loadCommonWords(tag);
  return { commonest: words, unwanted };
}

/** Spelled as the layout's country does. */
async function stockOn(layout: Layout, tag: string): Promise<Stock> {
  const syllabus = SYLLABUSES.find(({ language }) => language === tag);
  if (syllabus === undefined) {
    const [common, sentences] = await Promise.all([
      commonWordsIn(tag),
      LANGUAGES[tag]?.sentences?.(),
    ]);
    return { ...common, sentences: sentences?.default };
  }
  const [{ commonest = [], unwanted = [] }, lexicon, lands] = await Promise.all(
    [commonWordsIn(tag), loadLexicon(tag), loadLands(tag)],
  );
  const respell = respeller({ layout, syllabus }, lexicon);
  const leftOut = Array.from(leftOutOn(layout, syllabus));
  const spelled = (pieces: readonly string[]): string[] => [
    ...new Set(pieces.map(respell)),
  ];
  return {
    commonest: spelled(commonest),
    words: spelled([...commonest, ...lexicon.words]),
    unwanted: [...unwanted, ...lexicon.unwanted],
    forms: syllabus.forms,
    sentences: spelled(
      Object.values(lands).flatMap(({ sentences = [] }) => sentences),
    ).filter((line) => !leftOut.some((key) => line.includes(key))),
  };
}

/** What there is to teach with in the language that is typed on a layout. */
export async function materialFor(layout: Layout): Promise<Material> {
  const tag = languageOn(layout) ?? "";
  const { accented = "", last = [], initials } = LANGUAGES[tag] ?? {};
  // Offline, before its words were ever fetched, a course still has its drills.
  const stock = await stockOn(layout, tag).catch((): Stock => ({}));
  const { commonest = [], words = commonest, sentences = [] } = stock;
  const syllabus = SYLLABUSES.find(({ language }) => language === tag);
  const leftOut = syllabus ? leftOutOn(layout, syllabus) : "";
  return {
    accented,
    last: last.map((group) =>
      Array.from(group)
        .filter((key) => !leftOut.includes(key))
        .join(""),
    ),
    isEnglish: tag === "en",
    corpus: {
      words,
      commonest,
      sentences,
      initials,
      forms: stock.forms,
      joined: joinedWordsIn(sentences),
      unwanted: [...unwantedStrings, ...(stock.unwanted ?? [])],
      names: [],
      passages: [],
    },
  };
}
