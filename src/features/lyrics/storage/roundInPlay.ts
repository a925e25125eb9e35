import * as v from "valibot";
import { count, moment } from "../../../core/history/fields";
import { read } from "../../../core/history/read";
import { resumable } from "../../../core/round/log";
import {
  loadJournals,
  loadRoundsSince,
} from "../../../platform/storage/history";
import type { Filing } from "../../../play/game/plan";
import type { LyricsContent } from "../model/formats";

/* A solo round is noted in the tab's history entry, so a reload finds it again and a new click on Play does not. */

const noteFormat = v.object({
  /** It deals the same pad again, and tells this round's journal from any other. */
  seed: count,
  since: moment,
  /** The missed steps of each round that led from the whole song to this one. */
  reviews: v.array(v.array(count)),
});

export type RoundNote = v.InferOutput<typeof noteFormat>;

/** Other tabs may have begun a few rounds in between. */
const MOST_SEARCHED = 20;

export function noteRound(note: RoundNote): void {
  history.replaceState(note, "");
}

export function notedRound(): RoundNote | undefined {
  return read(noteFormat, history.state);
}

/** A journal holds only the part that was reached, and the song may have been corrected since. */
function isPartOf(
  whole: LyricsContent,
  { labels, times, difficulty }: LyricsContent,
): boolean {
  return (
    difficulty === whole.difficulty &&
    labels.every((label, step) => label === whole.labels[step]) &&
    times.join() === whole.times.slice(0, times.length).join()
  );
}

/** What a plan needs to carry on the stored round of this content, if that was left half done. */
export async function loadHalfDone(
  content: LyricsContent,
  since: number,
): Promise<Pick<Filing, "log" | "stamp"> | undefined> {
  for (const round of await loadRoundsSince(since, MOST_SEARCHED)) {
    if (round.activity !== "game" || round.outcome !== "interrupted") continue;
    const [journal] = await loadJournals([round.id]);
    if (journal?.activity !== "game" || journal.content.game !== "lyrics")
      continue;
    if (
      journal.content.seed !== content.seed ||
      !isPartOf(content, journal.content)
    )
      continue;
    const { id, revision, startedAt, day, lastDay, restored, tags } = round;
    return {
      log: resumable(journal.log),
      stamp: { id, revision, startedAt, day, lastDay, restored, tags },
    };
  }
  return undefined;
}
