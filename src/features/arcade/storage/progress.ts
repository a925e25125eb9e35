import type { GameProgress } from "../../../core/games/game";
import { FORMAT_VERSION } from "../../../core/history/version";
import {
  changeGameProgress,
  loadGameProgress,
} from "../../../platform/storage/games";
import { profileId } from "../../../platform/storage/profiles";
import type { ArcadeProgress } from "../model/formats";

const ID = "arcade";

function orBlank(stored: GameProgress | undefined): ArcadeProgress {
  if (stored?.kind === "arcade") return stored;
  return {
    version: FORMAT_VERSION,
    id: ID,
    profile: profileId(),
    kind: "arcade",
    bests: {},
    isUntimed: false,
  };
}

export async function loadArcadeProgress(): Promise<ArcadeProgress> {
  return orBlank((await loadGameProgress()).get(ID));
}

export function changeArcade(
  change: (before: ArcadeProgress) => ArcadeProgress,
): Promise<unknown> {
  return changeGameProgress(ID, (stored) => change(orBlank(stored)));
}

export function keepTimed(isTimed: boolean): Promise<unknown> {
  return changeArcade((before) => ({ ...before, isUntimed: !isTimed }));
}
