import { counted, laterChoices } from "../../../core/records/choices";
import { unitedEntries } from "../../../core/records/order";
import type { ArcadeProgress } from "./formats";

const CHOICES = ["pace", "lastRace", "isUntimed"] as const;

export function mergeArcades(
  one: ArcadeProgress,
  other: ArcadeProgress,
): ArcadeProgress {
  return {
    ...one,
    ...laterChoices(one, other, CHOICES),
    bests: unitedEntries(one.bests, other.bests, Math.max),
  };
}

export function editedArcade(
  before: ArcadeProgress | undefined,
  after: ArcadeProgress,
): ArcadeProgress {
  return counted(before, after, CHOICES);
}
