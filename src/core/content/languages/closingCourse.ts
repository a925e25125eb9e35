import type { UnitOutline } from "../../courses/course";
import type { Stage } from "../../courses/stages";

/** What a language's sentences need, beyond the keys that every layout's course has. */
export function lastKeys(groups: readonly string[]): Stage {
  return {
    id: "last",
    title: "The last keys",
    summary: "The letters and marks that sentences still need.",
    tip: "Press the keys that light up, and come straight home.",
    groups: () => groups.map((inputs) => ({ inputs: Array.from(inputs) })),
  };
}

export const MEND_A_SLIP: UnitOutline["lessons"][number] = {
  id: "backspace-1",
  title: "Mend a slip",
  tip: "Here a wrong key stays on the page. Move your hand to Backspace to rub it out.",
  finds: ["Backspace"],
  exercise: { kind: "sentences" },
};

export const SENTENCES: UnitOutline = {
  title: "Sentences",
  summary: "Capitals, words and marks, all together.",
  length: 200,
  goalWpm: 24,
  lessons: [
    {
      id: "sentences-1",
      title: "Whole sentences",
      tip: "Read a word ahead, and type each word as one movement.",
      exercise: { kind: "sentences" },
    },
    {
      id: "marks-in-sentences",
      title: "Questions and exclamations",
      tip: "Reach for the mark, and come straight home.",
      exercise: { kind: "sentences", holding: "?!؟" },
    },
    MEND_A_SLIP,
    {
      id: "enter-1",
      title: "New lines",
      tip: "Enter starts a new line. Reach for it, and come straight home.",
      teaches: ["Enter"],
      exercise: { kind: "lines" },
    },
  ],
};
