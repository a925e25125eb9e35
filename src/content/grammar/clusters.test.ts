import { describe, expect, test } from "vitest";
import { questionFrom, sentenceOf } from "../../engine/grammar/pattern";
import { seededRandom } from "../../engine/random";
import { CLUSTERS } from "./clusters";
import { PEOPLE } from "./people";

describe.each(CLUSTERS)("$id", (cluster) => {
  test.each(cluster.patterns)(
    "$id makes 200 well-formed sentences, even about one person",
    (pattern) => {
      const random = seededRandom(1);
      const onePerson = {
        ...cluster,
        banks: { ...cluster.banks, person: PEOPLE.person!.slice(0, 1) },
      };
      const questions = new Map(
        Array.from({ length: 3000 }, () =>
          questionFrom(onePerson, pattern, random),
        ).map((one) => [sentenceOf(one), one]),
      );
      expect(questions.size).toBeGreaterThanOrEqual(200);

      const faulty = [...questions].filter(
        ([sentence, { answers, wrong, cue, signal, context = "" }]) =>
          !/^“?[A-Z].*[.?!]”?$/.test(sentence) ||
          /[{}[\]|]| {2}| [.,?!]|\b[Aa] [aeio]/.test(sentence) ||
          sentence.length > 140 ||
          !wrong ||
          answers.includes(wrong) ||
          !cue ||
          !`${context} ${sentence}`
            .toLowerCase()
            .includes(signal!.toLowerCase()),
      );
      expect(faulty.slice(0, 3)).toEqual([]);
      expect(pattern.rule).toMatch(/^[^.]+\.$/);
      expect(pattern.name.length).toBeLessThanOrEqual(45);
    },
  );
});
