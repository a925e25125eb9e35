import * as v from "valibot";
import { gardenFormat } from "../../engine/garden/formats";
import { count, day, moment } from "../../engine/history/fields";
import { read } from "../../engine/history/read";
import { ownName } from "./profiles";

/* The Word Garden word that a tab was playing as it was reloaded. */

const format = v.object({
  content: gardenFormat,
  log: v.string(),
  stamp: v.optional(
    v.object({ id: v.string(), revision: count, startedAt: moment, day }),
  ),
});
type WordInPlay = v.InferOutput<typeof format>;

const name = (): string => `keystride:${ownName("word")}`;

export function keepWordInPlay(word: WordInPlay | undefined): void {
  try {
    if (word) sessionStorage.setItem(name(), JSON.stringify(word));
    else sessionStorage.removeItem(name());
  } catch {
    // With storage refused, the word starts again.
  }
}

/** It is given once, and never to a link that has just been opened. */
export function takeWordInPlay(): WordInPlay | undefined {
  const [arrival] = performance.getEntriesByType("navigation");
  const isOpened = arrival && "type" in arrival && arrival.type === "navigate";
  try {
    const stored = sessionStorage.getItem(name());
    sessionStorage.removeItem(name());
    return isOpened ? undefined : read(format, JSON.parse(stored ?? "null"));
  } catch {
    return undefined;
  }
}
