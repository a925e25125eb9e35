import type { RoundSummary } from "../../../core/history/formats";
import { loadRoundsSince } from "../../../platform/storage/history";
import { coachIdOf, type Coach, type Path } from "../model/coach";
import { changedPath, type PathChange } from "../model/pathChange";
import { ownCoach } from "./ownCoach";
import { languageOfRound } from "../../../core/progress/language";

/** A learner's path, and the rounds that they have typed since they set it. */
export interface PathHistory {
  readonly coach: Coach;
  readonly path: Path;
  readonly rounds: readonly RoundSummary[];
}

async function historyOf(coach: Coach): Promise<PathHistory | undefined> {
  const { path } = coach;
  if (path === undefined) return undefined;
  const isEnglish = coach.alphabet.syllabus === undefined;
  // A speed in English on the US layout is no step on a Russian path.
  const rounds = (await loadRoundsSince(path.startedAt))
    .filter((round) => round.activity === "typing")
    .filter((round) =>
      isEnglish
        ? (languageOfRound(round) ?? "en") === "en"
        : coachIdOf(round) === coach.layout,
    );
  return { coach, path, rounds };
}

/** Undefined until a target has been set. */
export async function loadPathHistory(): Promise<PathHistory | undefined> {
  return historyOf(await ownCoach());
}

export async function changePath(
  change: PathChange,
): Promise<PathHistory | undefined> {
  const at = Date.now();
  return historyOf(
    await ownCoach((coach) => ({
      ...coach,
      path: changedPath(coach.path, change, at),
    })),
  );
}
