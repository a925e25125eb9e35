import type { ExtractorType } from "@lingui/conf";
import { CHARACTERS } from "../src/features/grammar/content/characters/all";
import { CLUSTERS } from "../src/features/grammar/content/clusters";
import { signalShapes } from "../src/features/grammar/model/signals";

const TEACHING =
  "Teaches English: keep the English words and examples in English.";
const SIGNAL =
  "A hint, after “signal:”. The placeholders are English words of the question.";

/** Finds Grammar Blitz's teaching and what its characters say. `i18n/teaching.ts` looks them up. */
export const grammarExtractor: ExtractorType = {
  match: (file) => /grammar.content.clusters\.ts$/.test(file),
  extract(file, _, onMessage): void {
    const add = (ids: readonly string[], comment: string): void => {
      for (const id of ids) onMessage({ id, comment, origin: [file, 0] });
    };
    for (const cluster of CLUSTERS) {
      add([cluster.title], TEACHING);
      for (const { name, rule, diagnosis, tip } of cluster.patterns)
        add([name, rule, diagnosis, tip], TEACHING);
    }
    add([...new Set(CLUSTERS.flatMap(signalShapes))], SIGNAL);
    for (const { id, lines } of CHARACTERS)
      add(Object.values(lines).flat(), `A joke of the ${id}: adapt it freely.`);
  },
};
