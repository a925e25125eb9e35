import { compareText } from "../../../core/records/order";
import type { KeptResult } from "./keptResult";

export type Results = readonly KeptResult[];

export interface Difference {
  readonly gone: Results;
  readonly come: Results;
}

/** As the database lists them. */
export function byId(one: KeptResult, other: KeptResult): number {
  return compareText(one.id, other.id);
}

export function oldestFirst(one: KeptResult, other: KeptResult): number {
  return one.mark.at - other.mark.at || byId(one, other);
}

/** Where an id is or would be, among results that are in the order of their ids. */
export function placeOf(results: Results, id: string): number {
  let [low, high] = [0, results.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((results[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of two lists in the order of their ids. A changed result is another object. */
export function differenceOf(before: Results, after: Results): Difference {
  const gone: KeptResult[] = [];
  const come: KeptResult[] = [];
  let [old, fresh] = [0, 0];
  while (old < before.length || fresh < after.length) {
    const one = before[old];
    const other = after[fresh];
    if (one === other) {
      old++;
      fresh++;
    } else if (one && (!other || one.id <= other.id)) {
      gone.push(one);
      old++;
    } else if (other) {
      come.push(other);
      fresh++;
    }
  }
  return { gone, come };
}

/** Results by something that each may have several of. */
export class ResultIndex {
  readonly #keysOf: (result: KeptResult) => readonly string[];
  readonly #results = new Map<string, KeptResult[]>();

  constructor(keysOf: (result: KeptResult) => readonly string[]) {
    this.#keysOf = keysOf;
  }

  under(key: string): Results {
    return this.#results.get(key) ?? [];
  }

  /** Gives the keys whose results have changed. */
  change({ gone, come }: Difference): Set<string> {
    const leaving = new Set(gone);
    const changed = new Set(gone.flatMap(this.#keysOf));
    for (const key of changed) {
      const left = this.under(key).filter((result) => !leaving.has(result));
      if (left.length > 0) this.#results.set(key, left);
      else this.#results.delete(key);
    }
    for (const result of come)
      for (const key of this.#keysOf(result)) {
        const others = this.#results.get(key);
        if (others) others.push(result);
        else this.#results.set(key, [result]);
        changed.add(key);
      }
    return changed;
  }
}
