import type { Corpus } from "../../engine/courses/corpus";
import {
  layCourse,
  type Course,
  type UnitOutline,
} from "../../engine/courses/course";
import { outlineFor } from "../../engine/courses/layoutOutline";
import type { Layout } from "../../engine/layouts/layout";
import { unwantedStrings } from "../english/unwanted";

interface Language {
  /** Its letters that usually take a dead key or AltGr. They shape the course, so they must not change. */
  readonly accented?: string;
  readonly words?: () => Promise<{
    readonly words: string;
    readonly unwanted: string;
  }>;
}

const french: Language = {
  accented: "éèàçùâêîôûëï",
  words: () => import("./fr.json"),
};
const english: Language = {
  words: async () => ({
    words: (await import("../english/vocabulary")).vocabulary.commonest.join(
      " ",
    ),
    unwanted: "",
  }),
};

/** By the first word of a layout's name. Any other has drills, and no words. */
const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  Object.entries<Language>({
    English: english,
    Irish: english,
    French: french,
    Belgian: french,
    Spanish: { accented: "áéíóúüñ", words: () => import("./es.json") },
    Portuguese: { accented: "áéíóúâêôãõàç", words: () => import("./pt.json") },
    Italian: { accented: "àèéìòù", words: () => import("./it.json") },
    German: { accented: "äöüß", words: () => import("./de.json") },
    Russian: { accented: "ё", words: () => import("./ru.json") },
    Greek: { accented: "άέήίόύώϊϋ" },
    Polish: { accented: "ąęóćńśłżź" },
    Czech: { accented: "ďťňó" },
    Slovak: { accented: "ďóĺŕ" },
    Romanian: { accented: "ăâîșț" },
    Icelandic: { accented: "áéíóúý" },
    Latvian: { accented: "āēīūčšžģķļņ" },
  }),
);

const WORDS: UnitOutline = {
  title: "Everyday words",
  summary: "The words that you will type most.",
  length: 170,
  goalWpm: 24,
  lessons: [
    [0, 50],
    [50, 200],
    [200, 500],
  ].map(([from = 0, to = 0], index) => ({
    id: `words-${index + 1}`,
    title:
      from === 0 ? `The ${to} commonest words` : `The next ${to - from} words`,
    tip: "Read a word ahead, and type each word as one movement.",
    exercise: { kind: "commonest", from, to },
  })),
};

/** The course of any layout but the US one, which has a longer one of its own. */
export async function courseFor(layout: Layout): Promise<Course> {
  const language = LANGUAGES.get(/\w*/.exec(layout.name)?.[0] ?? "");
  const list = await language?.words?.();
  const words = list?.words.split(" ") ?? [];
  const corpus: Corpus = {
    words,
    commonest: words,
    unwanted: [
      ...unwantedStrings,
      ...(list?.unwanted.split(" ").filter(Boolean) ?? []),
    ],
    names: [],
    sentences: [],
    passages: [],
  };
  const outline = {
    id: layout.id,
    title: `The course for ${layout.name}`,
    units: outlineFor(layout, language?.accented ?? ""),
  };
  const taught = layCourse(outline, layout).lessons.at(-1)?.taught;
  const canSpell =
    words
      .slice(0, 50)
      .filter((word) => Array.from(word).every((letter) => taught?.has(letter)))
      .length >= 25;
  return {
    ...layCourse(
      {
        ...outline,
        units: canSpell ? [...outline.units, WORDS] : outline.units,
      },
      layout,
    ),
    corpus,
  };
}
