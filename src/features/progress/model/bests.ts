import type { RoundSummary } from "../../../core/history/formats";
import { hasTag, type Tag, type TagBook } from "../../../core/tags/tags";

/** The fastest round of each kind, in the order in which the kinds first appear. */
export function personalBests(rounds: readonly RoundSummary[]): RoundSummary[] {
  const bests = new Map<string, RoundSummary>();
  for (const round of rounds) {
    const { record } = round;
    if (record === undefined) continue;
    if (record.wpm > (bests.get(record.kind)?.record?.wpm ?? -1))
      bests.set(record.kind, round);
  }
  return [...bests.values()];
}

export interface TagBest {
  readonly tag: Tag;
  readonly wpm: number;
}

/** For each kind, the best speed with each tag, fastest first. */
export function bestsByTag(
  rounds: readonly RoundSummary[],
  book: TagBook,
): ReadonlyMap<string, readonly TagBest[]> {
  const tagged = rounds.filter(({ id, tags }) => tags ?? book.taggings.has(id));
  const byKind = new Map<string, TagBest[]>();
  for (const tag of book.tags) {
    const own = tagged.filter((round) => hasTag(round, tag, book));
    for (const { kind, wpm } of personalBests(own).flatMap(
      ({ record }) => record ?? [],
    ))
      byKind.set(kind, [...(byKind.get(kind) ?? []), { tag, wpm }]);
  }
  for (const bests of byKind.values()) bests.sort((a, b) => b.wpm - a.wpm);
  return byKind;
}
