import type { Vocabulary } from "../../engine/courses/corpus";
import lists from "./words.json";

const commonest: readonly string[] = lists.commonest.split(" ");

export const vocabulary: Vocabulary = {
  commonest,
  words: [...commonest, ...lists.others.split(" ")],
};
