import type { Terms } from "../../assignments/model/shares";
import type { Answer } from "../model/answers";
import { RESULTS_A_REQUEST } from "../model/limits";
import type { Asked } from "../model/requests";
import { ask } from "./ask";

export type SentResult = Asked<"addResults">["results"][number];

export interface Uploaded extends Omit<Answer<"addResults">, "heldBack"> {
  readonly heldBack: readonly SentResult[];
}

/** In characters. The server marks each one while others wait. */
const BATCH_FULL_AT = 100_000;

function* batchesOf(results: readonly SentResult[]): Generator<SentResult[]> {
  let [batch, size]: [SentResult[], number] = [[], 0];
  for (const result of results) {
    batch.push(result);
    size += result.seal.length;
    if (size < BATCH_FULL_AT && batch.length < RESULTS_A_REQUEST) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** `shares` are the versions that the teacher gave out of these results' assignments. Twice is the same as once. */
export async function uploadResults(
  group: string,
  results: readonly SentResult[],
  shares: readonly Terms[],
  restores: boolean = false,
): Promise<Uploaded> {
  const sum = { added: 0, known: 0, damaged: 0, heldBack: [] as SentResult[] };
  for (const batch of batchesOf(results)) {
    const answer = await ask("addResults", {
      class: group,
      results: batch,
      shares: [],
      restores,
    });
    sum.added += answer.added;
    sum.known += answer.known;
    sum.damaged += answer.damaged;
    sum.heldBack.push(...answer.heldBack.flatMap((at) => batch[at] ?? []));
  }
  for (let at = 0; at < shares.length; at += RESULTS_A_REQUEST)
    await ask("addResults", {
      class: group,
      results: [],
      shares: shares.slice(at, at + RESULTS_A_REQUEST),
      restores,
    });
  return sum;
}
