import {
  afterEvidence,
  coachFormat,
  newCoach,
  storable,
  type Coach,
} from "../../engine/coach/coach";
import {
  journalFormat,
  summaryFormat,
  type Journal,
  type RoundSummary,
} from "../../engine/history/formats";
import { isNewer, read } from "../../engine/history/read";
import { strokesOf } from "../../engine/history/past";
import { allOf, withDatabase } from "./database";
import { profileId } from "./profiles";
import type { Database } from "./schema";
import { refusedSaves } from "./outbox";
import { storageTrouble } from "./trouble";

type Change = (coach: Coach) => Coach;

/** Of a longer backlog, the earlier rounds would have faded from the model anyway. */
const LONGEST_BACKLOG = 50;

// What the coach knows while storage is refused.
const unstored = new Map<string, Coach>();
const learnedUnstored = new Set<string>();

function learnFrom(
  coach: Coach,
  summary: RoundSummary,
  journal: Journal,
): Coach {
  // A key sequence such as pinyin says nothing of the layout's own letters.
  if (journal.content.script !== undefined) return coach;
  return afterEvidence(coach, {
    id: summary.id,
    text: journal.content.text,
    strokes: strokesOf(journal),
    isCoached: summary.source.kind === "coach",
    at: summary.startedAt,
  });
}

async function updateStored(
  database: Database,
  layout: string,
  change: Change | undefined,
): Promise<Coach | undefined> {
  const transaction = database.transaction(
    ["coaches", "unlearned", "rounds", "journals"],
    "readwrite",
  );
  const coaches = transaction.objectStore("coaches");
  const unlearned = transaction.objectStore("unlearned");
  const profile = profileId();
  const backlog = allOf(profile, layout);

  async function update(): Promise<Coach | undefined> {
    const stored = await coaches.get([profile, layout]);
    if (isNewer(stored)) {
      storageTrouble.set("newer");
      return undefined;
    }
    let coach = read(coachFormat, stored) ?? newCoach(layout, profile);
    const waiting = (await unlearned.getAllKeys(backlog)).slice(
      -LONGEST_BACKLOG,
    );
    if (waiting.length === 0 && change === undefined) return coach;

    for (const [, , , id] of waiting) {
      const summary = read(
        summaryFormat,
        await transaction.objectStore("rounds").get([profile, id]),
      );
      const journal = read(
        journalFormat,
        await transaction.objectStore("journals").get([profile, id]),
      );
      if (summary && journal) coach = learnFrom(coach, summary, journal);
    }
    coach = change?.(coach) ?? coach;
    await coaches.put(storable(coach), [profile, layout]);
    await unlearned.delete(backlog);
    return coach;
  }
  const [coach] = await Promise.all([update(), transaction.done]);
  return coach;
}

/** The coach, once it has learned from every round that it had not yet seen, and with a change made. */
export async function updateCoach(
  layout: string,
  change?: Change,
): Promise<Coach> {
  const refused = await refusedSaves();
  const stored =
    refused.length > 0 && unstored.has(layout)
      ? undefined
      : await withDatabase((database) =>
          updateStored(database, layout, change),
        );
  let coach = stored ?? unstored.get(layout) ?? newCoach(layout, profileId());
  if (stored === undefined) coach = change?.(coach) ?? coach;

  for (const { summary, journal } of refused) {
    if (summary.activity !== "typing" || journal.activity !== "typing")
      continue;
    if (summary.layout !== layout || learnedUnstored.has(summary.id)) continue;
    learnedUnstored.add(summary.id);
    coach = learnFrom(coach, summary, journal);
  }
  unstored.set(layout, coach);
  return coach;
}
