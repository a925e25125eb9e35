import { summaryFormat, type RoundSummary } from "../../core/history/formats";
import type { PastRound } from "../../core/history/past";
import { readAll } from "../../core/history/read";
import { FORMAT_VERSION } from "../../core/history/version";
import { namedFormat, renamed, type Named } from "../../core/records/named";
import {
  isAmong,
  taggingFor,
  taggingFormat,
  tagsFrom,
  withTag,
  type Tag,
  type TagBook,
} from "../../core/tags/tags";
import { freshId } from "../chance";
import { withDatabase } from "./database";
import { keepCopies } from "./outbox";
import { profileId } from "./profiles";
import { deleteRecords, loadShelf, withUnwritten, type Undo } from "./records";
import { changeSettings, settings } from "./settings";

export const TAG_SHELVES = ["tags", "taggings"] as const;

export async function loadTags(): Promise<Tag[]> {
  return tagsFrom((await loadShelf("tags", namedFormat)).values);
}

export async function loadTagBook(): Promise<TagBook> {
  const [tags, { values }] = await Promise.all([
    loadTags(),
    loadShelf("taggings", taggingFormat),
  ]);
  return { tags, taggings: new Map(values.map((one) => [one.id, one])) };
}

/** The rounds of a best's kind that are at least as fast. */
export async function loadRivals({
  kind,
  wpm,
}: NonNullable<RoundSummary["record"]>): Promise<RoundSummary[]> {
  const range = IDBKeyRange.bound([kind, wpm], [kind, Infinity]);
  const stored = await withDatabase((database) =>
    database.getAllFromIndex("rounds", "kind", range),
  );
  return readAll(
    summaryFormat,
    await withUnwritten("rounds", stored ?? []),
  ).values.filter(({ record }) => record?.kind === kind && record.wpm >= wpm);
}

export function addTag(name: string): Tag {
  const [id, profile] = [freshId(), profileId()];
  const record: Named = {
    version: FORMAT_VERSION,
    id,
    profile,
    name,
    revision: 0,
  };
  keepCopies({ tags: [record] });
  return { id, name, records: [record] };
}

export function renameTag({ records }: Tag, name: string): void {
  keepCopies({ tags: records.map((record) => renamed(record, name)) });
}

export function putInForce(tag: Tag, isOn: boolean): void {
  changeSettings({ tags: withTag(settings.get().tags, tag, isOn) });
}

/** Its rounds keep its id, so undoing this puts it back on them all. */
export function deleteTag(tag: Tag): Undo {
  const [wasInForce, owner] = [isAmong(tag, settings.get().tags), profileId()];
  const restore = deleteRecords("tags", tag.records);
  if (wasInForce) putInForce(tag, false);
  return () => {
    restore();
    if (wasInForce && owner === profileId()) putInForce(tag, true);
  };
}

export function tagRound(
  round: PastRound,
  tag: Tag,
  isOn: boolean,
  book: TagBook,
): void {
  keepCopies({ taggings: [taggingFor(round, tag, isOn, book)] });
}
