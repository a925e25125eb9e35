import type { GameRound } from "../../core/games/formats";
import {
  completionFormat,
  type Completion,
  type Journal,
  type RoundSummary,
} from "../../core/history/formats";
import {
  pastJournalFormat,
  pastRoundFormat,
  type PastJournal,
  type PastRound,
} from "../../core/history/past";
import { readAll, type Readings } from "../../core/history/read";
import { FORMAT_VERSION } from "../../core/history/version";
import { together } from "../../core/records/unwritten";
import { eachBatch } from "./batches";
import { withDatabase } from "./database";
import { distant } from "./distant";
import { keepCopies, unwrittenOf } from "./outbox";
import { profileId } from "./profiles";
import {
  deleteRecords,
  loadOne,
  loadStored,
  withUnwritten,
  type Undo,
} from "./records";

async function newestFirst(stored: readonly unknown[]): Promise<PastRound[]> {
  const { values } = readAll(
    pastRoundFormat,
    await withUnwritten("rounds", stored),
  );
  return values.sort((a, b) => b.startedAt - a.startedAt);
}

/** Every round's summary, newest first. No journal is loaded. */
export async function loadRounds(
  onProgress?: (rounds: number) => void,
): Promise<Readings<PastRound>> {
  const isAllWritten = together(await unwrittenOf()).rounds === undefined;
  const stored = await withDatabase(async (database) => {
    const all = { values: [] as PastRound[], newer: 0, damaged: 0 };
    const { store } = database.transaction("rounds");
    await eachBatch(store, profileId(), (records) => {
      const { values, newer, damaged } = readAll(pastRoundFormat, records);
      all.values.push(...values);
      all.newer += newer;
      all.damaged += damaged;
      onProgress?.(all.values.length);
    });
    return all;
  });
  const read = stored?.values ?? [];
  const values = isAllWritten
    ? read.sort((a, b) => b.startedAt - a.startedAt)
    : await newestFirst(read);
  return { newer: 0, damaged: 0, ...stored, values };
}

function begunSince(since: number): IDBKeyRange {
  return IDBKeyRange.bound([profileId(), since], [profileId(), Infinity]);
}

/** Newest first. With a limit, it is the earliest that many. */
export async function loadRoundsSince(
  since: number,
  limit?: number,
): Promise<PastRound[]> {
  await unwrittenOf();
  const records = await withDatabase((database) =>
    database.getAllFromIndex("rounds", "startedAt", begunSince(since), limit),
  );
  return newestFirst(records ?? []);
}

/** The rounds and games that were filed under any key with this start, oldest first. */
export async function loadWorkUnder(
  start: string,
): Promise<(RoundSummary | GameRound)[]> {
  await unwrittenOf();
  const keys = (): IDBKeyRange =>
    IDBKeyRange.bound([profileId(), start], [profileId(), `${start}\uffff`]);
  const records = await withDatabase((database) =>
    database.getAllFromIndex("rounds", "assignment", keys()),
  );
  return (await newestFirst(records ?? []))
    .filter((round) => round.activity !== "imported")
    .filter(({ assignment }) => assignment?.key.startsWith(start))
    .reverse();
}

/** The typing that was filed under one key, oldest first. */
export async function loadRoundsFor(key: string): Promise<RoundSummary[]> {
  return (await loadWorkUnder(key))
    .filter((round) => round.activity === "typing")
    .filter(({ assignment }) => assignment?.key === key);
}

export function loadRound(id: string): Promise<PastRound | undefined> {
  return loadOne("rounds", pastRoundFormat, id);
}

function storedUnder(
  shelf: "rounds" | "journals",
  ids: readonly string[],
): Promise<unknown[] | undefined> {
  return withDatabase((database) => {
    const { store } = database.transaction(shelf);
    return Promise.all(ids.map((id) => store.get([profileId(), id])));
  });
}

/** Those of these rounds' journals that can be read, in the same order. */
export async function loadJournals(
  ids: readonly string[],
): Promise<PastJournal[]> {
  await unwrittenOf();
  await distant.fetchJournals?.(ids);
  const stored = await storedUnder("journals", ids);
  const { values } = readAll(
    pastJournalFormat,
    await withUnwritten("journals", stored ?? []),
  );
  const byId = new Map(values.map((journal) => [journal.id, journal]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Oldest first. */
async function latestIds(count: number): Promise<string[]> {
  await unwrittenOf();
  const ids = await withDatabase(async (database) => {
    const keys: string[][] = [];
    const byTime = database.transaction("rounds").store.index("startedAt");
    let cursor = await byTime.openKeyCursor(begunSince(0), "prev");
    while (cursor !== null && keys.unshift(cursor.primaryKey) < count) {
      cursor = await cursor.continue();
    }
    return keys.map(([, id = ""]) => id);
  });
  return ids ?? [];
}

/** The latest rounds, newest first. */
export async function loadLatestRounds(count: number): Promise<PastRound[]> {
  const ids = await latestIds(count);
  return newestFirst((await storedUnder("rounds", ids)) ?? []);
}

/** The latest journals, oldest first. */
export async function loadRecentJournals(count: number): Promise<Journal[]> {
  return (await loadJournals(await latestIds(count))).filter(
    (journal) => journal.activity === "typing",
  );
}

/** The stars that it earned stay. */
export async function deleteRound(round: PastRound): Promise<Undo> {
  return deleteRecords("rounds", [round], await loadJournals([round.id]));
}

/** The best stars of each completed lesson of a course, by the lesson's id. */
export async function loadStars(
  course: string,
): Promise<ReadonlyMap<string, number>> {
  const { values } = readAll(
    completionFormat,
    await loadStored("completions", course),
  );
  return new Map(
    values
      .filter((completion) => completion.course === course)
      .map(({ lesson, stars }) => [lesson, stars]),
  );
}

/** No lesson loses a star. */
export function addStars(completions: readonly Completion[]): void {
  keepCopies({ completions });
}

export function keepStars(
  course: string,
  earned: Iterable<readonly [lesson: string, stars: number]>,
  profile: string = profileId(),
): void {
  addStars(
    Array.from(earned, ([lesson, stars]) => ({
      version: FORMAT_VERSION,
      profile,
      course,
      lesson,
      stars,
    })),
  );
}
