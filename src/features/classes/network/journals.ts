import { pastJournalFormat, pastRoundFormat } from "../../../core/history/past";
import { read } from "../../../core/history/read";
import { isSame } from "../../../core/records/order";
import { CHANGES_A_REQUEST } from "../model/limits";
import { inLedger } from "../storage/ledger";
import { ask } from "./ask";

/** By id, each round that is here without its journal. */
function lacking(
  profile: string,
  ids: readonly string[],
): Promise<[id: string, round: unknown][]> {
  return inLedger(async (transaction) => {
    const each = ids.map(async (id): Promise<[string, unknown][]> => {
      if (await transaction.objectStore("journals").getKey([profile, id]))
        return [];
      const stored = await transaction.objectStore("rounds").get([profile, id]);
      const round = read(pastRoundFormat, stored);
      return round && round.source.kind !== "monkeytype" ? [[id, stored]] : [];
    });
    return (await Promise.all(each)).flat();
  });
}

/** It gives up quietly, and those rounds are then shown without their keys. */
export async function fetchJournals(
  profile: string,
  ids: readonly string[],
): Promise<void> {
  try {
    const wanted = await lacking(profile, ids);
    while (wanted.length > 0) {
      const rounds = wanted.slice(0, CHANGES_A_REQUEST).map(([id]) => id);
      const journals = await ask("journals", { rounds }, profile);
      const answered = wanted.splice(0, journals.length);
      await inLedger((transaction) =>
        Promise.all(
          answered.map(async ([id, round], at) => {
            const now = await transaction
              .objectStore("rounds")
              .get([profile, id]);
            if (isSame(now, round) && read(pastJournalFormat, journals[at]))
              await transaction
                .objectStore("journals")
                .put(journals[at], [profile, id]);
          }),
        ),
      );
    }
  } catch {
    return;
  }
}
