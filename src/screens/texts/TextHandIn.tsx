import { useCallback, type ReactElement } from "react";
import {
  loadResumeCode,
  type Draft,
} from "../../activities/typing/handIn/draft";
import { HandIn } from "../../activities/typing/handIn/HandIn";
import type { PlannedRound } from "../../activities/typing/plan";
import { loadJournals, loadRoundsFor } from "../../browser/storage/history";
import { useLoaded } from "../../browser/useLoaded";
import { partOf } from "../../engine/assignments/result";
import { hashOf } from "../../engine/hash";
import { tallyOfRound } from "../../engine/history/save";
import type { LinkOptions } from "../../engine/links/typeLink";
import type { Passage } from "../../engine/typing/passage";
import { titleFrom } from "../../engine/typing/title";

interface TextHandInProps {
  readonly round: PlannedRound;
  readonly link: LinkOptions;
  readonly whole: Passage;
  /** Whether the round covered all of it. */
  readonly isWhole: boolean;
}

async function draftOf({
  round,
  link,
  whole,
  isWhole,
}: TextHandInProps): Promise<Draft | undefined> {
  const id = round.plan.billing.assignment?.key ?? "";
  const rounds = await loadRoundsFor(id);
  const { active, attempts } = tallyOfRound(round);
  const stored = rounds.findLast(
    ({ tally }) => tally.active === active && tally.attempts === attempts,
  );
  const [journal] = await loadJournals(stored ? [stored.id] : []);
  if (stored === undefined || journal?.activity !== "typing") return undefined;
  const { rule, pausesOnBlur } = journal.rules;
  return {
    at: stored.startedAt,
    day: stored.day,
    code: await loadResumeCode(),
    brief: {
      id,
      title: link.title ?? titleFrom(whole),
      targets: link.targets,
      tasks: 1,
      texts: hashOf(whole.text),
      rules: hashOf(`${rule} ${pausesOnBlur}`),
    },
    tries: rounds.length,
    parts: [partOf(journal, 0, isWhole ? undefined : "piece")],
  };
}

export function TextHandIn({
  round,
  link,
  whole,
  isWhole,
}: TextHandInProps): ReactElement | undefined {
  const draft = useLoaded(
    useCallback(
      () => draftOf({ round, link, whole, isWhole }),
      [round, link, whole, isWhole],
    ),
  );
  return draft && <HandIn draft={draft} heading="Is this for a teacher?" />;
}
