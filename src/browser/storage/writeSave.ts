import {
  completionFormat,
  summaryFormat,
  textFormat,
  type Save,
} from "../../engine/history/formats";
import { isNewer, read } from "../../engine/history/read";
import type { Database } from "./database";

/** Writes a round with all that follows from it, in one transaction. Twice is the same as once. */
export async function writeSave(
  database: Database,
  save: Save,
  isLate: boolean,
): Promise<true> {
  const { summary, journal, completion, bookmark } = save;
  const transaction = database.transaction(
    ["rounds", "journals", "unlearned", "completions", "texts"],
    "readwrite",
  );

  async function write(): Promise<void> {
    const rounds = transaction.objectStore("rounds");
    const earlier = read(summaryFormat, await rounds.get(summary.id));
    if (earlier !== undefined && earlier.revision >= summary.revision) return;
    await transaction.objectStore("journals").put(journal);
    await rounds.put(summary);
    await transaction
      .objectStore("unlearned")
      .put(true, [summary.layout, summary.startedAt, summary.id]);

    if (completion !== undefined) {
      const completions = transaction.objectStore("completions");
      const best = await completions.get([
        completion.profile,
        completion.course,
        completion.lesson,
      ]);
      const isBetter =
        completion.stars > (read(completionFormat, best)?.stars ?? 0);
      if (isBetter && !isNewer(best)) await completions.put(completion);
    }
    if (bookmark !== undefined) {
      const texts = transaction.objectStore("texts");
      const text = read(textFormat, await texts.get(bookmark.text));
      // Another tab may have read on since a closed one left this behind.
      if (text === undefined || (isLate && text.place > bookmark.place)) return;
      await texts.put({ ...text, place: bookmark.place });
    }
  }

  await Promise.all([write(), transaction.done]);
  return true;
}
