import type { GameRound } from "../../../core/games/formats";
import type { RoundSummary, Source } from "../../../core/history/formats";
import type { PastRound } from "../../../core/history/past";
import { SECOND } from "../../../core/time";
import { accuracy, roundedPercent } from "../../../core/typing/figures";

/* Which rounds count towards a badge. */

export const ARCADE = ["windfall", "harbour", "dash", "tower"] as const;
export const FEWEST_KEYS = 30;
export const FOR_SPEED = { keys: 100, seconds: 30 } as const;

/** Mashing stays under this, even on the two keys of a first lesson. */
const IN_EARNEST = 0.75;

/** A summary does not hold its text, so only a text that Keystride chose is known to be more than one key. */
const OUR_TEXTS: ReadonlySet<Source["kind"]> = new Set([
  "welcome",
  "level",
  "lesson",
  "test",
  "coach",
  "daily",
  "dictation",
] as const);
const TEACHERS_TEXTS: ReadonlySet<Source["kind"]> = new Set([
  "assignment",
  "room",
] as const);

export type PlayedRound = RoundSummary | GameRound;

/** As the figure is shown, so that no badge contradicts a result. */
export function isAccurate({ tally }: PlayedRound, share: number): boolean {
  return roundedPercent(accuracy(tally) ?? 0) >= roundedPercent(share);
}

/** An interrupted round may be one in play, whose next save could take back what this one earned. */
export function isWhole(round: PastRound): round is PlayedRound {
  return (
    round.activity !== "imported" &&
    round.outcome !== "interrupted" &&
    (round.activity === "game" || round.outcome !== "lost") &&
    round.tally.attempts >= FEWEST_KEYS
  );
}

export function isPractice(round: PlayedRound): boolean {
  const isTouchTyping =
    round.activity === "game"
      ? ARCADE.some((game) => game === round.source.kind)
      : isOnOurText(round) || TEACHERS_TEXTS.has(round.source.kind);
  return isTouchTyping && isAccurate(round, IN_EARNEST);
}

export function isOnOurText(round: PlayedRound): boolean {
  return round.activity === "typing" && OUR_TEXTS.has(round.source.kind);
}

export function showsSpeed({ tally }: RoundSummary): boolean {
  return (
    tally.correct >= FOR_SPEED.keys &&
    tally.active >= FOR_SPEED.seconds * SECOND
  );
}
