import * as v from "valibot";
import { count, owned } from "../history/fields";
import type { PastRound } from "../history/past";
import { FORMAT_VERSION } from "../history/version";
import { nameKey, type Named } from "../records/named";
import { compareText, unitedEntries } from "../records/order";

/*
 * A round holds the ids of the tags that were in force as it began, and is never written again for
 * their sake. Later changes are a tagging, under the round's id. Only a tag's own record has its name.
 */

export const taggingFormat = v.object({
  ...owned,
  /** By tag, how often it has gone on or come off. Odd is on. */
  turns: v.record(v.string(), count),
});

export type Tagging = v.InferOutput<typeof taggingFormat>;

/** Two computers may each have made one of this name. They are one tag. */
export interface Tag {
  readonly id: string;
  readonly name: string;
  readonly records: readonly Named[];
}

export interface TagBook {
  readonly tags: readonly Tag[];
  /** By round. */
  readonly taggings: ReadonlyMap<string, Tagging>;
}

export const NO_TAGS: TagBook = { tags: [], taggings: new Map() };

export function mergeTaggings(one: Tagging, other: Tagging): Tagging {
  return { ...one, turns: unitedEntries(one.turns, other.turns, Math.max) };
}

/** In the order of their names. */
export function tagsFrom(records: readonly Named[]): Tag[] {
  const byName = new Map<string, Tag>();
  for (const record of records.toSorted((a, b) => compareText(a.id, b.id))) {
    const key = nameKey(record.name);
    const { id, name } = byName.get(key) ?? record;
    const earlier = byName.get(key)?.records ?? [];
    byName.set(key, { id, name, records: [...earlier, record] });
  }
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** `ids` are parted by spaces, as a round, a preset and the settings hold them. */
export function isAmong(tag: Tag, ids: string): boolean {
  const listed = ids.split(" ");
  return tag.records.some(({ id }) => listed.includes(id));
}

function idsOf({ records }: Tag): string[] {
  return records.map(({ id }) => id);
}

/** It goes on under each of its ids, since undoing an import may take one away. */
export function withTag(ids: string, tag: Tag, isOn: boolean): string {
  const others = ids.split(" ").filter((id) => id && !isAmong(tag, id));
  return (isOn ? [...others, ...idsOf(tag)] : others).join(" ");
}

function turnsOf(id: string, round: PastRound, { taggings }: TagBook): number {
  const begunWith = round.activity === "imported" ? undefined : round.tags;
  // The first search spares a long history a list for each round and tag.
  const isBegunWith =
    begunWith?.includes(id) && begunWith.split(" ").includes(id);
  return taggings.get(round.id)?.turns[id] ?? (isBegunWith ? 1 : 0);
}

export function hasTag(round: PastRound, tag: Tag, book: TagBook): boolean {
  return tag.records.some(({ id }) => turnsOf(id, round, book) % 2 === 1);
}

export function tagsOn(round: PastRound, book: TagBook): Tag[] {
  return book.tags.filter((tag) => hasTag(round, tag, book));
}

/** With no id it is all of them, and with that of no tag it is none. */
export function roundsTagged(
  rounds: readonly PastRound[],
  id: string | undefined,
  book: TagBook,
): readonly PastRound[] {
  if (!id) return rounds;
  const tag = book.tags.find((one) => isAmong(one, id));
  return tag ? rounds.filter((round) => hasTag(round, tag, book)) : [];
}

/** What to merge in so that a round has a tag, or lacks it. */
export function taggingFor(
  round: PastRound,
  tag: Tag,
  isOn: boolean,
  book: TagBook,
): Tagging {
  const turns = idsOf(tag).flatMap((id) => {
    const before = turnsOf(id, round, book);
    return before % 2 === Number(isOn) ? [] : [[id, before + 1] as const];
  });
  return {
    version: FORMAT_VERSION,
    id: round.id,
    profile: round.profile,
    turns: Object.fromEntries(turns),
  };
}

/** Those of a round's tags that none of its rivals has. They are the rounds of its kind that are as fast. */
export function tagsLedBy(
  round: PastRound,
  rivals: readonly PastRound[],
  book: TagBook,
): Tag[] {
  return tagsOn(round, book).filter(
    (tag) =>
      !rivals.some(
        (rival) => rival.id !== round.id && hasTag(rival, tag, book),
      ),
  );
}
