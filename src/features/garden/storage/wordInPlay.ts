import * as v from "valibot";
import { gardenFormat } from "../model/formats";
import { count, day, moment } from "../../../core/history/fields";
import { readAll } from "../../../core/history/read";
import { storedLocal, writeLocal } from "../../../platform/storage/local";
import { ownName, profileId } from "../../../platform/storage/profiles";

/* The Word Garden words that were left before they ended. A link's word is its tab's own, and the rest outlast the tab. */

const format = v.object({
  /** A link's hash, or a name for a level or a task. Without one, the word fits any place. */
  place: v.optional(v.string()),
  content: gardenFormat,
  log: v.string(),
  stamp: v.optional(
    v.object({
      id: v.string(),
      revision: count,
      startedAt: moment,
      day,
      tags: v.optional(v.string()),
    }),
  ),
});
type WordInPlay = v.InferOutput<typeof format>;

const MOST_KEPT = 20;

const nameInTab = (profile: string): string =>
  `keystride:${ownName("word", profile)}`;
const wordsIn = (stored: unknown): WordInPlay[] =>
  readAll(format, [stored ?? []].flat()).values;

/** By profile. */
const ofTheTab = new Map<string, WordInPlay[]>();

/** A page that has just been opened, and not reloaded or gone back to, starts its links afresh. */
function readTab(profile: string): WordInPlay[] {
  const [arrival] = performance.getEntriesByType("navigation");
  const isOpened = arrival && "type" in arrival && arrival.type === "navigate";
  try {
    if (isOpened) sessionStorage.removeItem(nameInTab(profile));
    const stored = sessionStorage.getItem(nameInTab(profile));
    return wordsIn(JSON.parse(stored ?? "null"));
  } catch {
    return [];
  }
}

function inTab(profile: string): WordInPlay[] {
  const words = ofTheTab.get(profile) ?? readTab(profile);
  ofTheTab.set(profile, words);
  return words;
}

function keepInTab(words: WordInPlay[], profile: string): void {
  ofTheTab.set(profile, words);
  try {
    sessionStorage.setItem(nameInTab(profile), JSON.stringify(words));
  } catch {
    // With storage refused, they last while the page is open.
  }
}

function inBrowser(profile: string): WordInPlay[] {
  return wordsIn(storedLocal(ownName("words", profile)));
}

function keepInBrowser(words: WordInPlay[], profile: string): void {
  writeLocal(ownName("words", profile), words.length > 0 ? words : null);
}

function isAt(place: string): (word: WordInPlay) => boolean {
  return (word) => (word.place ?? place) === place;
}

export function wordLeftAt(place: string): WordInPlay | undefined {
  return [...inTab(profileId()), ...inBrowser(profileId())].find(isAt(place));
}

/** With no word, the place is cleared. A word may be left because its player has made way for another. */
export function leaveWordAt(
  place: string,
  word?: WordInPlay,
  profile: string = profileId(),
): void {
  function replace(
    words: WordInPlay[],
    isItsHome: boolean,
    keep: typeof keepInTab,
  ): void {
    const others = words.filter((other) => !isAt(place)(other));
    if (word && isItsHome)
      keep([...others, { ...word, place }].slice(-MOST_KEPT), profile);
    else if (others.length < words.length) keep(others, profile);
  }
  const isLink = place.startsWith("#");
  replace(inTab(profile), isLink, keepInTab);
  replace(inBrowser(profile), !isLink, keepInBrowser);
}
