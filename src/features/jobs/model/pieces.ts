/* Frozen: a link with a seed must give the same text in every release. A test pins the output. */

import { hashOf } from "../../../core/hash";
import type { ProseLanguage } from "../../../core/tests/prose";

/** How many pieces each list has. A test keeps to one list, so that only one is fetched. */
export const LISTS = {
  letters: 34,
  notices: 35,
  reports: 34,
  reading: 33,
} as const;

export type ListName = keyof typeof LISTS;

/** Each other language has one list, of this many. */
export const PIECES_IN_A_LANGUAGE = 24;

export interface PieceAt {
  readonly list: ListName | ProseLanguage;
  readonly index: number;
}

function lengthOf(list: PieceAt["list"]): number {
  return list in LISTS ? LISTS[list as ListName] : PIECES_IN_A_LANGUAGE;
}

function piecesIn(language: ProseLanguage | undefined): PieceAt[] {
  const lists = language ? [language] : (Object.keys(LISTS) as ListName[]);
  return lists.flatMap((list) =>
    Array.from({ length: lengthOf(list) }, (_, index) => ({ list, index })),
  );
}

/** No piece has fewer characters. */
export const SHORTEST_PIECE = 1680;
/** Enough for 300 words a minute. */
const CHARACTERS_A_SECOND = 25;
/** It shares no factor with the number of pieces, so counting seeds up visits every one, far from the last. */
const STRIDE = 37;

/** One for each piece that a test can open with. */
export function seedsIn(language?: ProseLanguage): string[] {
  return piecesIn(language).map((_, at) => String(at + 1));
}

function openingOf(seed: string, language?: ProseLanguage): PieceAt {
  const number = /^\d{1,9}$/.test(seed) ? Number(seed) : hashOf(seed);
  const pieces = piecesIn(language);
  return pieces[(number * STRIDE) % pieces.length] as PieceAt;
}

/** The pieces that a seed's first so many characters can lie in. The last of a list leads on to its first. */
export function piecesOf(
  seed: string,
  characters: number,
  language?: ProseLanguage,
): PieceAt[] {
  const { list, index } = openingOf(seed, language);
  const length = Math.min(
    Math.ceil(characters / SHORTEST_PIECE),
    lengthOf(list),
  );
  return Array.from({ length }, (_, after) => ({
    list,
    index: (index + after) % lengthOf(list),
  }));
}

export function piecesOfTest(
  seed: string,
  seconds: number,
  language?: ProseLanguage,
): PieceAt[] {
  return piecesOf(seed, seconds * CHARACTERS_A_SECOND, language);
}
