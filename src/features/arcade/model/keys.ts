import type { Course } from "../../../core/courses/course";
import { keysOf } from "../../../core/typing/fold";
import { MOST_KEYS } from "./formats";

/** With one key, there would be nothing to get wrong. */
const FEWEST_KEYS = 2;

/** A sign that sits on a letter cannot be shown alone. */
function standsAlone(key: string): boolean {
  return /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(key);
}

export function keysNamedIn(list: string): string[] {
  return [...new Set(keysOf(list))].filter(standsAlone).slice(0, MOST_KEYS);
}

export function isEnoughKeys(list: string): boolean {
  return keysNamedIn(list).length >= FEWEST_KEYS;
}

/** All that is taught up to the furthest lesson with a star. A newcomer has the first lesson's. */
export function keysLearned(
  { lessons }: Course,
  stars: ReadonlyMap<string, number>,
): string[] {
  const furthest = lessons.findLastIndex(({ id }) => stars.has(id));
  for (const { taught } of lessons.slice(Math.max(0, furthest))) {
    const keys = [...taught].filter(standsAlone);
    if (keys.length >= FEWEST_KEYS) return keys;
  }
  return [];
}
