import { LEVELS_ID } from "../courses/levels";
import type { Day } from "../days";
import type { GameName } from "../games/game";
import type { TUTORS } from "../history/imported";
import type { PastRound } from "../history/past";
import { languageOfRound } from "./language";

export type Kind =
  | "lesson"
  | "level"
  | "coach"
  | "test"
  | "text"
  | "link"
  | "dictation"
  | "assignment"
  | "room"
  | keyof typeof TUTORS
  | GameName;

/** What is left out does not narrow it. Both days are included. */
export interface Selection {
  readonly from?: Day;
  readonly to?: Day;
  readonly kind?: string;
  readonly course?: string;
  readonly layout?: string;
  readonly language?: string;
}

/** Dictations were once stored as links. A real link with that title names an assignment. */
function isDictationStoredAsLink(round: PastRound): boolean {
  return (
    round.activity === "typing" &&
    round.source.kind === "link" &&
    round.title === "Dictation" &&
    round.assignment === undefined &&
    round.record === undefined
  );
}

export function kindOf(round: PastRound): Kind {
  const { kind } = round.source;
  if (isDictationStoredAsLink(round)) return "dictation";
  if (kind === "welcome") return "level";
  return kind === "daily" ? "coach" : kind;
}

export function courseOf({ source }: PastRound): string | undefined {
  if (source.kind === "level") return LEVELS_ID;
  return source.kind === "lesson" ? source.course : undefined;
}

export function selected(
  rounds: readonly PastRound[],
  { from, to, kind, course, layout, language }: Selection,
): PastRound[] {
  return rounds.filter(
    (round) =>
      (from === undefined || round.day >= from) &&
      (to === undefined || round.day <= to) &&
      (kind === undefined || kindOf(round) === kind) &&
      (course === undefined || courseOf(round) === course) &&
      (layout === undefined || round.layout === layout) &&
      (language === undefined || languageOfRound(round) === language),
  );
}
