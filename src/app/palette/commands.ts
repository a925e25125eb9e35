import { t } from "@lingui/core/macro";
import { matchSorter, rankings } from "match-sorter";
import { gameNamed } from "../../core/catalog";
import type { RoundActor } from "../../core/round/machine";
import { pathOf } from "../../platform/address";
import { isLocked } from "../../platform/storage/lock";
import { features } from "../../play/catalog";
import { closedPaths, type Command } from "../../play/commands";
import type { Feature } from "../../play/feature";
import { gameTitle } from "../../i18n/games";

async function commandsOf(
  { game, commands }: Feature,
  round?: RoundActor,
): Promise<Command[]> {
  const own = (await commands?.(round)) ?? [];
  if (game === undefined || game.isUnlisted) return [...own];
  const { name, isInArcade } = game;
  const href = isInArcade ? `#/arcade/${name}` : `#/${name}`;
  return [{ name: gameTitle(gameNamed(name)), words: t`game`, href }, ...own];
}

/** Those of a feature whose code cannot be fetched are left out. */
export async function everyCommand(round?: RoundActor): Promise<Command[]> {
  const lists = await Promise.all(
    features.get().map((feature) => commandsOf(feature, round).catch(() => [])),
  );
  return [{ name: t`Start page`, words: t`home`, href: "#/" }, ...lists.flat()];
}

export function isOffered(command: Command): boolean {
  if (isLocked.get() || command.isHidden) return false;
  return !("href" in command && closedPaths.get().has(pathOf(command.href)));
}

const MATCHING = {
  keys: ["name", { key: "words", maxRanking: rankings.CONTAINS }],
  threshold: rankings.CONTAINS,
  baseSort: (one: { index: number }, other: { index: number }): number =>
    one.index - other.index,
};

/** Those that have every word of the query, in any order. The best comes first. */
export function search(commands: readonly Command[], query: string): Command[] {
  const words = query.split(/[\s:]+/).filter(Boolean);
  const byWords = words.reduceRight(
    (found, word) => matchSorter(found, word, MATCHING),
    [...commands],
  );
  return [
    ...new Set([...matchSorter(byWords, query.trim(), MATCHING), ...byWords]),
  ];
}

/** What was typed before the palette was drawn, and whether Enter ended it. */
export function readEarlyKeys(keys: readonly string[]): {
  query: string;
  isEntered: boolean;
} {
  const typed: string[] = [];
  for (const key of keys) {
    if (key === "Enter") break;
    if (key === "Backspace") typed.pop();
    else if (/^.$/u.test(key)) typed.push(key);
  }
  return { query: typed.join(""), isEntered: keys.includes("Enter") };
}
