import {
  afterEvidence,
  COACH_CHOICES,
  coachFormat,
  coachIdOf,
  newCoach,
  storable,
  type Coach,
} from "../model/coach";
import {
  keysTypedIn,
  pastJournalFormat,
  pastRoundFormat,
  type PastJournal,
  type PastRound,
} from "../../../core/history/past";
import { read, readAll } from "../../../core/history/read";
import { counted } from "../../../core/records/choices";
import { together } from "../../../core/records/unwritten";
import { allOf, attempt, committed } from "../../../platform/storage/database";
import { keepCopies, unwrittenOf } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import { loadStored } from "../../../platform/storage/records";
import { rewrite } from "../../../platform/storage/rewrite";
import type { Transaction } from "../../../platform/storage/schema";

type Change = (coach: Coach) => Coach;
type Typed = readonly [PastRound, PastJournal];

/** Of a longer backlog, the earlier rounds would have faded from the model anyway. */
const LONGEST_BACKLOG = 50;

/** By person and id, the revision of each round that was learned from while it was still unwritten. */
const learnedEarly = new Map<string, number>();

function nameOf({ profile, id }: PastRound): string {
  return `${profile} ${id}`;
}

function learnFrom(coach: Coach, [summary, journal]: Typed): Coach {
  if (journal.activity === "imported") return coach;
  // A key sequence such as pinyin says nothing of the layout's own letters.
  if (journal.activity === "typing" && journal.content.script !== undefined)
    return coach;
  return afterEvidence(coach, {
    id: summary.id,
    ...keysTypedIn(journal),
    isCoached: summary.source.kind === "coach",
    at: summary.startedAt,
  });
}

function updated(
  before: Coach,
  rounds: readonly Typed[],
  change: Change | undefined,
): Coach {
  const wiser = rounds
    .filter(([round]) => learnedEarly.get(nameOf(round)) !== round.revision)
    .reduce(learnFrom, before);
  return change ? counted(wiser, change(wiser), COACH_CHOICES) : wiser;
}

async function updateStored(
  transaction: Transaction,
  layout: string,
  change: Change | undefined,
): Promise<Coach> {
  const profile = profileId();
  const coachIn = (stored: unknown): Coach =>
    read(coachFormat, stored) ?? newCoach(layout, profile);
  const [unlearned, backlog] = [
    transaction.objectStore("unlearned"),
    allOf(profile, layout),
  ];
  const waiting = (await unlearned.getAllKeys(backlog)).slice(-LONGEST_BACKLOG);
  if (waiting.length === 0 && change === undefined)
    return coachIn(
      await transaction.objectStore("coaches").get([profile, layout]),
    );

  const rounds: Typed[] = [];
  for (const [, , , id] of waiting) {
    const summary = read(
      pastRoundFormat,
      await transaction.objectStore("rounds").get([profile, id]),
    );
    const journal = read(
      pastJournalFormat,
      await transaction.objectStore("journals").get([profile, id]),
    );
    if (summary && journal) rounds.push([summary, journal]);
  }
  let coach: Coach | undefined;
  await rewrite(transaction, ["coaches", layout], (stored) => {
    const after = updated(coachIn(stored), rounds, change);
    coach ??= after;
    return storable(after);
  });
  await unlearned.delete(backlog);
  return coach ?? coachIn(undefined);
}

/** The coach, once it has learned from every round that it had not yet seen, and with a change made. */
export async function updateCoach(
  layout: string,
  change?: Change,
): Promise<Coach> {
  const unwritten = await unwrittenOf();
  const { coaches = [], rounds = [] } = together(unwritten);
  const stored =
    coaches.length + rounds.length === 0 &&
    (await attempt((database) => {
      const transaction = database.transaction(
        ["coaches", "unlearned", "rounds", "journals", "undo", "unsent"],
        "readwrite",
      );
      return committed(transaction, updateStored(transaction, layout, change));
    }).catch(() => undefined));
  if (stored) return stored;

  const before =
    readAll(coachFormat, await loadStored("coaches", layout)).values.find(
      (coach) => coach.layout === layout,
    ) ?? newCoach(layout, profileId());
  const typed = unwritten.flatMap((save): Typed[] =>
    "summary" in save && coachIdOf(save.summary) === layout
      ? [[save.summary, save.journal]]
      : [],
  );
  const coach = updated(before, typed, change);
  for (const [round] of typed) learnedEarly.set(nameOf(round), round.revision);
  if (coach !== before)
    keepCopies({ coaches: [storable(coach)] }, `coach ${layout}`);
  return coach;
}
