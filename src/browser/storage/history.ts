import type { GameRound } from "../../engine/games/formats";
import {
  completionFormat,
  journalFormat,
  type Completion,
  type Journal,
  type RoundSummary,
} from "../../engine/history/formats";
import {
  pastJournalFormat,
  pastRoundFormat,
  type PastJournal,
  type PastRound,
} from "../../engine/history/past";
import { read, readAll, type Readings } from "../../engine/history/read";
import { allOf, withDatabase } from "./database";
import { eachBatch } from "./batches";
import { forgetUnwritten, refusedSaves } from "./outbox";
import { profileId } from "./profiles";
import { writeCompletion } from "./writeSave";

async function withRefused(stored: PastRound[]): Promise<PastRound[]> {
  const refused = (await refusedSaves()).map(({ summary }) => summary);
  const ids = new Set(refused.map(({ id }) => id));
  return [...stored.filter(({ id }) => !ids.has(id)), ...refused].sort(
    (a, b) => b.startedAt - a.startedAt,
  );
}

/** Every round's summary, newest first. No journal is loaded. */
export async function loadRounds(
  onProgress?: (rounds: number) => void,
): Promise<Readings<PastRound>> {
  await refusedSaves();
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
  const values = await withRefused(stored?.values ?? []);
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
  await refusedSaves();
  const records = await withDatabase((database) =>
    database.getAllFromIndex("rounds", "startedAt", begunSince(since), limit),
  );
  return withRefused(readAll(pastRoundFormat, records ?? []).values);
}

/** The rounds and games that were played for an assignment, oldest first. */
export async function loadWorkFor(
  key: string,
): Promise<(RoundSummary | GameRound)[]> {
  await refusedSaves();
  const records = await withDatabase((database) =>
    database.getAllFromIndex("rounds", "assignment", [profileId(), key]),
  );
  const rounds = await withRefused(
    readAll(pastRoundFormat, records ?? []).values,
  );
  return rounds
    .filter((round) => round.activity !== "imported")
    .filter(({ assignment }) => assignment?.key === key)
    .reverse();
}

/** The typing among them. */
export async function loadRoundsFor(key: string): Promise<RoundSummary[]> {
  return (await loadWorkFor(key)).filter(
    (round) => round.activity === "typing",
  );
}

export async function loadRound(id: string): Promise<PastRound | undefined> {
  const refused = (await refusedSaves()).find((one) => one.summary.id === id);
  const stored = await withDatabase((database) =>
    database.get("rounds", [profileId(), id]),
  );
  return refused?.summary ?? read(pastRoundFormat, stored);
}

/** Those of these rounds' journals that can be read, in the same order. */
export async function loadJournals(
  ids: readonly string[],
): Promise<PastJournal[]> {
  const refused = await refusedSaves();
  const stored = await withDatabase((database) => {
    const { store } = database.transaction("journals");
    return Promise.all(ids.map((id) => store.get([profileId(), id])));
  });
  return ids.flatMap(
    (id, index) =>
      refused.find(({ journal }) => journal.id === id)?.journal ??
      read(pastJournalFormat, stored?.[index]) ??
      [],
  );
}

/** The latest journals, oldest first. */
export async function loadRecentJournals(count: number): Promise<Journal[]> {
  await refusedSaves();
  const stored = await withDatabase(async (database) => {
    const keys: string[][] = [];
    const byTime = database.transaction("rounds").store.index("startedAt");
    let cursor = await byTime.openKeyCursor(begunSince(0), "prev");
    while (cursor !== null && keys.unshift(cursor.primaryKey) < count) {
      cursor = await cursor.continue();
    }
    return Promise.all(keys.map((key) => database.get("journals", key)));
  });
  return readAll(journalFormat, stored ?? []).values;
}

/** The stars that it earned stay. */
export async function deleteRound(id: string): Promise<void> {
  await forgetUnwritten(id);
  await withDatabase((database) => {
    const transaction = database.transaction(
      ["rounds", "journals"],
      "readwrite",
    );
    return Promise.all([
      transaction.done,
      transaction.objectStore("rounds").delete([profileId(), id]),
      transaction.objectStore("journals").delete([profileId(), id]),
    ]);
  });
}

/** The best stars of each completed lesson of a course, by the lesson's id. */
export async function loadStars(
  course: string,
): Promise<ReadonlyMap<string, number>> {
  const refused = (await refusedSaves()).flatMap(
    ({ completion }) => completion ?? [],
  );
  const stored = await withDatabase((database) =>
    database.getAll("completions", allOf(profileId(), course)),
  );
  const completions = [
    ...readAll(completionFormat, stored ?? []).values,
    ...refused.filter((completion) => completion.course === course),
  ].sort((a, b) => a.stars - b.stars);
  return new Map(completions.map(({ lesson, stars }) => [lesson, stars]));
}

/** No lesson loses a star. Gives whether they were stored. */
export async function addStars(
  completions: readonly Completion[],
): Promise<boolean> {
  const written = await withDatabase((database) => {
    const { store, done } = database.transaction("completions", "readwrite");
    return Promise.all([
      done,
      ...completions.map((completion) => writeCompletion(store, completion)),
    ]);
  });
  return written !== undefined;
}
