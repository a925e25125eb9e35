import { grouped } from "../../../core/grouped";
import type { KeptResult } from "./keptResult";
import { oldestFirst, ResultIndex, type Difference } from "./resultLists";
import { clueFinder, rowsAmong, type ClueFinder, type Row } from "./rows";
import type { RosterPupil, SchoolClass } from "./schoolClass";

const toPupil = (id: string): string => `pupil ${id}`;
const toName = (key: string): string => `name ${key}`;

/** Rows that are not the roster's, with what `rowsOf` orders them by. */
interface Unlisted {
  readonly rank: number;
  readonly first: KeptResult;
  readonly rows: readonly Row[];
}

/**
 * A class's rows, as `rowsOf` gives them, while results come and go. A result is tied to its name and to
 * each pupil whose it may be, and can move only those results that such ties lead to.
 */
export class LiveRows {
  readonly #cluesOn: ClueFinder;
  readonly #tied = new ResultIndex((result) => this.#tiesOf(result));
  readonly #roster: ReadonlyMap<string, RosterPupil>;
  readonly #listed = new Map<string, Row>();
  readonly #unlisted = new Map<string, Unlisted>();

  constructor({ pupils }: SchoolClass) {
    this.#cluesOn = clueFinder(pupils);
    this.#roster = new Map(pupils.map((pupil) => [toPupil(pupil.id), pupil]));
    for (const row of rowsAmong(pupils, [], this.#cluesOn))
      this.#listed.set(toPupil(row.key), row);
  }

  /** Gives every row. One that the change could not reach is the same object as before. */
  change(difference: Difference): Row[] {
    const changed = this.#tied.change(difference);
    const reached = new Set<string>();
    for (const tie of changed)
      if (!reached.has(tie))
        for (const other of this.#settleFrom(tie)) reached.add(other);
    const unlisted = [...this.#unlisted.values()].sort(
      (a, b) => a.rank - b.rank || oldestFirst(a.first, b.first),
    );
    return [...this.#listed.values(), ...unlisted.flatMap(({ rows }) => rows)];
  }

  #tiesOf(result: KeptResult): string[] {
    const { pupil } = result.filing;
    if (pupil !== undefined) return [toPupil(pupil)];
    const { key, pupils } = this.#cluesOn(result);
    return [toName(key), ...pupils.map(({ id }) => toPupil(id))];
  }

  /** Works out the rows of all that a tie leads to, and gives those ties. */
  #settleFrom(start: string): Set<string> {
    const [ties, results] = [new Set([start]), new Set<KeptResult>()];
    for (const tie of ties) {
      this.#unlisted.delete(tie);
      for (const result of this.#tied.under(tie)) {
        if (results.has(result)) continue;
        results.add(result);
        for (const other of this.#tiesOf(result)) ties.add(other);
      }
    }
    const rows = rowsAmong(
      [...ties].flatMap((tie) => this.#roster.get(tie) ?? []),
      [...results].sort(oldestFirst),
      this.#cluesOn,
    );
    const tieOf = ({ pupil, results: [first] }: Row): string =>
      pupil ? toPupil(pupil.id) : (first && this.#tiesOf(first)[0]) || start;
    for (const [tie, own] of grouped(rows, tieOf)) {
      const [row, first] = [own[0], own[0]?.results[0]];
      if (row?.pupil) this.#listed.set(tie, row);
      else if (first)
        this.#unlisted.set(tie, { rank: this.#rank(first), first, rows: own });
    }
    return ties;
  }

  /** Those who have left the roster come first. */
  #rank(first: KeptResult): number {
    if (first.filing.pupil !== undefined) return 0;
    return this.#cluesOn(first).isSpeltAsListed ? 1 : 2;
  }
}
