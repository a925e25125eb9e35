import { t } from "@lingui/core/macro";
import { gameNamed } from "../core/catalog";
import type { WordChoice } from "../core/journey/itinerary";
import type { Step } from "../core/journey/journey";
import { BACKSPACE } from "../core/typing/typing";
import { landTitle } from "./lands";
import { keyInTitle, listOf } from "./phrases";
import { gameTitle } from "./games";

const MOST_KEYS_NAMED = 4;

function keysInWords(keys: readonly string[]): string {
  if (keys.includes("\n")) return t`Enter`;
  if (keys.includes(BACKSPACE)) return t`Backspace`;
  return keys.length > MOST_KEYS_NAMED
    ? t({
        message: "capitals",
        context: "in a step’s title, such as Meet capitals",
      })
    : listOf(keys.map(keyInTitle));
}

function wordsTitle(choice: WordChoice, { land, focus }: Step): string {
  const titles: Record<WordChoice, string> = {
    short: t`Short words`,
    long: t`Long words`,
    doubles: t`Double letters`,
    alternating: t`Left, right, left, right`,
    commonest: t`The commonest words`,
    themed: t`Words of ${{ land: landTitle(land) }}`,
    names: t`Names and places`,
    patterns: t`Words with ${{ keys: listOf(focus.map(keyInTitle)) }}`,
    "home-row": t`Words of the home row`,
    "top-row": t`Words of the top row`,
    "bottom-row": t`Words of the bottom row`,
  };
  return titles[choice];
}

function specialTitle({ land }: Step): string {
  const titles: Partial<Record<Step["land"], string>> = {
    jungle: t`Rhymes with a beat`,
    peaks: t`Tongue twisters`,
    port: t`Lists and postcards`,
    dunes: t`Scores and timetables`,
    glacier: t`Slippery words`,
    city: t`Orders for a robot`,
  };
  return titles[land] ?? t`A page from a book`;
}

/** What a step of the journey is called. */
export function stepTitle(step: Step): string {
  const { on, land, teaches, focus, words, game, page = 0 } = step;
  const keys = keysInWords(teaches.length > 0 ? teaches : focus);
  const isOnNewKeys = on === "newest";
  switch (step.kind) {
    case "meet":
      return t`Meet ${keys}`;
    case "drill":
      return t`Tap out ${keys}`;
    case "words":
      if (words) return wordsTitle(words, step);
      return isOnNewKeys ? t`Words with ${keys}` : t`Words`;
    case "phrases":
      return isOnNewKeys ? t`Phrases with ${keys}` : t`Phrases`;
    case "sentences":
      if (step.isSpecial) return specialTitle(step);
      return isOnNewKeys ? t`Sentences with ${keys}` : t`Sentences`;
    case "facts":
      return t`Strange but true`;
    case "riddles":
      return t`Riddles`;
    case "jokes":
      return t`Jokes`;
    case "story":
      return t`The story, page ${{ page: page + 1 }}`;
    case "game":
      return game ? gameTitle(gameNamed(game)) : "";
    case "review":
      return on === undefined || on === "newest" || on === land
        ? t`All your keys so far`
        : t`Remember ${{ land: landTitle(on) }}`;
    case "check":
      return t`The ${{ land: landTitle(land) }} check`;
  }
}
