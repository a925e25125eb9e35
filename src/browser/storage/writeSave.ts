import {
  completionFormat,
  textFormat,
  type Completion,
} from "../../engine/history/formats";
import { pastRoundFormat, type AnySave } from "../../engine/history/past";
import { isNewer, read } from "../../engine/history/read";
import { isLaterCopy } from "../../engine/history/records";
import { withDatabase } from "./database";
import { askToKeepStorage } from "./persistence";
import type { Database } from "./schema";

interface Completions {
  get(key: string[]): Promise<unknown>;
  put(value: unknown, key: string[]): Promise<unknown>;
}

export async function writeCompletion(
  completions: Completions,
  completion: Completion,
): Promise<void> {
  const key = [completion.profile, completion.course, completion.lesson];
  const best = await completions.get(key);
  const isBetter =
    completion.stars > (read(completionFormat, best)?.stars ?? 0);
  if (isBetter && !isNewer(best)) await completions.put(completion, key);
}

function writeWhole(
  database: Database,
  { summary, journal, completion, bookmark }: AnySave,
  isLate: boolean,
): Promise<unknown> {
  const { profile, id, startedAt } = summary;
  const transaction = database.transaction(
    ["rounds", "journals", "unlearned", "completions", "texts"],
    "readwrite",
  );

  async function write(): Promise<void> {
    const rounds = transaction.objectStore("rounds");
    const earlier = read(pastRoundFormat, await rounds.get([profile, id]));
    if (earlier !== undefined && !isLaterCopy(summary, earlier)) return;
    await transaction.objectStore("journals").put(journal, [profile, id]);
    await rounds.put(summary, [profile, id]);
    if (summary.activity === "typing")
      await transaction
        .objectStore("unlearned")
        .put(true, [profile, summary.layout, startedAt, id]);

    if (completion !== undefined)
      await writeCompletion(transaction.objectStore("completions"), completion);
    if (bookmark !== undefined) {
      const texts = transaction.objectStore("texts");
      const key = [profile, bookmark.text];
      const text = read(textFormat, await texts.get(key));
      // Another tab may have read on since a closed one left this behind.
      if (text === undefined || (isLate && text.place > bookmark.place)) return;
      await texts.put({ ...text, place: bookmark.place }, key);
    }
  }

  return Promise.all([write(), transaction.done]);
}

/** Writes a round with all that follows from it, or none of it. Twice is the same as once. */
export async function writeSave(
  save: AnySave,
  isLate: boolean,
): Promise<boolean> {
  const written = await withDatabase((database) =>
    writeWhole(database, save, isLate),
  );
  const { outcome, source } = save.summary;
  // Firefox puts the question to the learner, so it waits for a result.
  if (written && outcome !== "interrupted" && source.kind !== "welcome")
    askToKeepStorage();
  return written !== undefined;
}
