import type { Corpus } from "../../courses/corpus";
import type { Course, UnitOutline } from "../../courses/course";
import { oneHandId } from "../../courses/oneHandIds";
import { oneHandMethod } from "./oneHandMethod";
import { idInLanguage, type Layout } from "../../layouts/layout";
import { forOneHand } from "../../layouts/oneHand";
import type { Hand } from "../../layouts/positions";
import { MEND_A_SLIP } from "./closingCourse";
import { EVERYDAY_WORDS, layWithWords } from "./course";
import { materialFor } from "./language";

const LONGEST_RARE_WORD = 4;

const WORDS: UnitOutline = { ...EVERYDAY_WORDS, length: 120, goalWpm: 15 };

const SENTENCES: UnitOutline = {
  title: "Sentences",
  summary: "Capitals, words and marks, all together.",
  length: 120,
  goalWpm: 16,
  lessons: [
    {
      id: "sentences-1",
      title: "Whole sentences",
      tip: "Come home at each Space. It gives your hand a moment’s rest.",
      exercise: { kind: "sentences" },
    },
    MEND_A_SLIP,
    {
      id: "enter-1",
      title: "New lines",
      tip: "Move your whole hand to Enter, and bring it home for the next line.",
      teaches: ["Enter"],
      exercise: { kind: "lines" },
    },
  ],
};

/** The middle keys spell few everyday words, so short rarer ones (rug, fur) join them. */
async function englishCorpus(): Promise<Corpus> {
  const { corpus } = await import("../english/corpus");
  const short = corpus.words.filter((word) => word.length <= LONGEST_RARE_WORD);
  return { ...corpus, words: [...new Set([...corpus.commonest, ...short])] };
}

export async function oneHandCourse(
  usual: Layout,
  hand: Hand,
): Promise<Course> {
  const layout = forOneHand(usual, hand);
  const material = await materialFor(layout);
  const { accented, isEnglish } = material;
  return layWithWords(
    {
      id: oneHandId(hand, idInLanguage(layout.id, layout.language)),
      title: { code: "one-hand-course", hand },
    },
    layout,
    oneHandMethod(layout, hand, accented),
    { words: WORDS, sentences: SENTENCES },
    isEnglish ? { ...material, corpus: await englishCorpus() } : material,
  );
}
