import {
  completionFormat,
  journalFormat,
  summaryFormat,
  type Journal,
  type RoundSummary,
} from "../../engine/history/formats";
import { readAll, type Readings } from "../../engine/history/read";
import { withDatabase } from "./database";
import { refusedSaves } from "./outbox";

/** Every round's summary, or those begun since some time, newest first. No journal is loaded. */
export async function loadRounds(
  since?: number,
): Promise<Readings<RoundSummary>> {
  const refused = (await refusedSaves()).map(({ summary }) => summary);
  const records = await withDatabase((database) =>
    since === undefined
      ? database.getAll("rounds")
      : database.getAllFromIndex(
          "rounds",
          "startedAt",
          IDBKeyRange.lowerBound(since),
        ),
  );
  const stored = readAll(summaryFormat, records ?? []);
  const byId = new Map(
    [...stored.values, ...refused].map((round) => [round.id, round]),
  );
  return {
    ...stored,
    values: [...byId.values()].sort((a, b) => b.startedAt - a.startedAt),
  };
}

/** The best stars of each completed lesson of a course, by the lesson's id. */
export async function loadStars(
  course: string,
): Promise<ReadonlyMap<string, number>> {
  const refused = (await refusedSaves()).flatMap(
    ({ completion }) => completion ?? [],
  );
  const stored =
    (await withDatabase((database) => database.getAll("completions"))) ?? [];
  const completions = [...readAll(completionFormat, stored).values, ...refused]
    .filter((completion) => completion.course === course)
    .sort((a, b) => a.stars - b.stars);
  return new Map(completions.map(({ lesson, stars }) => [lesson, stars]));
}

/** The latest journals, oldest first. */
export async function loadRecentJournals(count: number): Promise<Journal[]> {
  await refusedSaves();
  const stored = await withDatabase(async (database) => {
    const ids: string[] = [];
    const byTime = database.transaction("rounds").store.index("startedAt");
    let cursor = await byTime.openKeyCursor(null, "prev");
    while (cursor !== null && ids.unshift(cursor.primaryKey) < count) {
      cursor = await cursor.continue();
    }
    return Promise.all(ids.map((id) => database.get("journals", id)));
  });
  return readAll(journalFormat, stored ?? []).values;
}
