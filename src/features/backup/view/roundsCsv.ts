import { t } from "@lingui/core/macro";
import { charactersAMinute, committedIn } from "../../../core/games/committed";
import { TUTORS } from "../../../core/history/imported";
import type { PastRound } from "../../../core/history/past";
import { figuresOf } from "../../../core/progress/totals";
import { kindOf } from "../../../core/progress/selection";
import {
  percentCell,
  writeCsv,
  type Cell,
} from "../../../core/tables/writeCsv";
import { SECOND } from "../../../core/time";
import { kindNames } from "../../../i18n/roundKinds";
import { NO_TAGS, tagsOn, type TagBook } from "../../../core/tags/tags";
import { roundTitle } from "../../../play/figures/roundTitle";

function headings(): string[] {
  return [
    t`Date`,
    t({ message: "Time", context: "time of day" }),
    t`Source`,
    t`Kind`,
    t`Title`,
    t`Layout`,
    t`Rule`,
    t`Outcome`,
    t`WPM`,
    t`Accuracy (%)`,
    t`Raw WPM`,
    t`Attempts`,
    t`Errors`,
    t`Correct characters`,
    t`Active seconds`,
    t`Tags`,
  ];
}

function ruleNames(): Record<"strict" | "free", string> {
  return {
    strict: t({ message: "strict", context: "the rule of a round" }),
    free: t({ message: "free", context: "the rule of a round" }),
  };
}

function outcomeNames(): Record<PastRound["outcome"], string> {
  return {
    finished: t({ message: "finished", context: "how a round ended" }),
    "timed-out": t({ message: "timed-out", context: "how a round ended" }),
    lost: t({ message: "lost", context: "how a round ended" }),
    interrupted: t`interrupted`,
  };
}

/** A count that another tutor's file lacked is left empty. */
export function roundsCsv(
  rounds: readonly PastRound[],
  timeOfDay: (moment: number) => string,
  book: TagBook = NO_TAGS,
): string {
  const hasCommitted = rounds.some(committedIn);
  const rows = rounds.map((round): Cell[] => {
    const { wpm, accuracy, rawWpm, active, correct } = figuresOf(round);
    const typed = round.activity === "typing" ? round : undefined;
    const tally = round.activity === "imported" ? undefined : round.tally;
    const committed = committedIn(round);
    return [
      round.day,
      timeOfDay(round.startedAt),
      round.activity === "imported" ? TUTORS[round.source.kind] : "Keystride",
      kindNames()[kindOf(round)],
      roundTitle(round),
      round.layout,
      typed && ruleNames()[typed.rules.rule],
      outcomeNames()[round.outcome],
      wpm,
      percentCell(accuracy),
      rawWpm,
      tally?.attempts,
      tally?.errors,
      correct,
      active && active / SECOND,
      tagsOn(round, book)
        .map(({ name }) => name)
        .join("; "),
      ...(hasCommitted ? [committed && charactersAMinute(committed)] : []),
    ];
  });
  return writeCsv(
    [
      [...headings(), ...(hasCommitted ? [t`Characters a minute`] : [])],
      ...rows,
    ],
    navigator.language,
  );
}
