import { useEffect, useState } from "react";
import { loadRecentJournals } from "../../browser/storage/history";
import type { Journal } from "../../engine/history/formats";
import { setupOf } from "../../engine/history/save";
import type { RoundActor } from "../../engine/round/machine";
import { ms } from "../../engine/time";
import { Familiarity } from "../../engine/typing/familiarity";
import { onAttempt } from "./useTyping";

const ROUNDS_REMEMBERED = 30;
/** About 20,000 keys. More would say nothing new, and would hold up this round's first ones. */
const LOG_REMEMBERED = 40_000;

async function recall(familiarity: Familiarity, layout: string): Promise<void> {
  const latest: Journal[] = [];
  let room = LOG_REMEMBERED;
  for (const journal of (
    await loadRecentJournals(ROUNDS_REMEMBERED)
  ).reverse()) {
    if (journal.layout !== layout || journal.log.length > room) continue;
    room -= journal.log.length;
    latest.unshift(journal);
  }
  for (const journal of latest) {
    try {
      familiarity.noteRound(setupOf(journal), journal.log);
    } catch {
      // A damaged journal only means that the keyboard shows for a little longer.
    }
  }
}

/** What the learner knows of each key, from their recent journals and from this round. */
export function useFamiliarity(actor: RoundActor, layout: string): Familiarity {
  const [familiarity] = useState(() => new Familiarity());
  useEffect(() => {
    void recall(familiarity, layout);
    return onAttempt(actor, (attempt, round, before) =>
      familiarity.note(attempt, ms(round.clock.banked - before.clock.banked)),
    );
  }, [actor, familiarity, layout]);
  return familiarity;
}
