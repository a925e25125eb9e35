import { layoutForEnglish } from "../../activities/typing/ownKeyboard";
import { today } from "../../browser/clock";
import { updateCoach } from "../../browser/storage/coach";
import { loadRoundsSince } from "../../browser/storage/history";
import type { Coach, Path } from "../../engine/coach/coach";
import { todayOn, type Today } from "../../engine/coach/path";
import type { RoundSummary } from "../../engine/history/formats";

/** A learner's path, and how far along it they are. */
export interface Journey {
  readonly coach: Coach;
  readonly path: Path;
  readonly rounds: readonly RoundSummary[];
  readonly today: Today;
}

export async function loadJourney(): Promise<Journey | null> {
  const coach = await updateCoach(layoutForEnglish().id);
  const { path } = coach;
  if (path === undefined) return null;
  const rounds = (await loadRoundsSince(path.startedAt)).filter(
    (round) => round.activity === "typing",
  );
  return {
    coach,
    path,
    rounds,
    today: todayOn(path, rounds, today()),
  };
}
