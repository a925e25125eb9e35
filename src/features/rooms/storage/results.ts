import type { Result } from "../../assignments/model/result";
import {
  keptResultOf,
  NO_CLASS,
  type KeptResult,
} from "../../gradebook/model/keptResult";
import { addResults } from "../../gradebook/storage/addResults";
import {
  loadBookToAdd,
  loadResultsOf,
} from "../../gradebook/storage/bookParts";
import { markOf } from "../../assignments/model/mark";
import { sealResult } from "../../assignments/model/resultLink";
import { deletionOf } from "../../../core/records/deletion";
import { localDay } from "../../../platform/clock";
import { keepCopies } from "../../../platform/storage/outbox";
import { profileId } from "../../../platform/storage/profiles";
import { briefIdOf } from "../model/ledger";

function kept(sent: Result): KeptResult[] {
  const result = { ...sent, day: localDay(new Date(sent.at)) };
  const [seal, mark] = [sealResult(result), markOf(result)];
  return seal && mark
    ? [keptResultOf({ seal, mark }, { class: NO_CLASS }, profileId())]
    : [];
}

/** They wait in no class until the host adds them. One that has been added stays where it was put. */
export function keepRoomResults({
  results,
  withdrawn,
}: {
  readonly results: readonly Result[];
  readonly withdrawn: readonly Result[];
}): void {
  keepCopies({
    results: [
      ...results.flatMap(kept),
      ...withdrawn.flatMap(kept).map(deletionOf),
    ],
  });
}

export function loadResultsOfRound(round: string): Promise<KeptResult[]> {
  return loadResultsOf(briefIdOf(round));
}

export async function addRoundToGradebook(round: string): Promise<void> {
  const results = await loadResultsOfRound(round);
  addResults(await loadBookToAdd(results), results);
}
