import { changeStanding, loadStandings } from "../../browser/storage/games";
import { profileId } from "../../browser/storage/profiles";
import type { GameStanding } from "../../engine/games/formats";
import type { GardenStanding } from "../../engine/garden/formats";
import { firstStanding } from "../../engine/garden/journey";

const ID = "garden";

function orFirst(standing: GameStanding | undefined): GardenStanding {
  return standing?.kind === "garden" ? standing : firstStanding(profileId());
}

export async function loadGardenStanding(): Promise<GardenStanding> {
  return orFirst((await loadStandings()).get(ID));
}

/** Gives what it was before. */
export async function changeGarden(
  change: (before: GardenStanding) => Partial<GardenStanding>,
): Promise<GardenStanding> {
  return orFirst(
    await changeStanding(ID, (stored) => ({
      ...orFirst(stored),
      ...change(orFirst(stored)),
    })),
  );
}

export function keepTimed(isTimed: boolean): Promise<unknown> {
  return changeGarden(() => ({ isUntimed: !isTimed }));
}
