import { grouped } from "../../../core/grouped";
import { numbered } from "../../../core/names";
import { isSame } from "../../../core/records/order";
import type { Originals } from "./columns";
import { doubtFinder } from "./doubts";
import { copiesFrom, ownersAmong } from "./entries";
import type { KeptResult } from "./keptResult";
import { LiveColumns } from "./liveColumns";
import { LiveRows } from "./liveRows";
import { remembering } from "./remembering";
import {
  differenceOf,
  oldestFirst,
  ResultIndex,
  type Results,
} from "./resultLists";
import type { Row } from "./rows";
import type { SchoolClass } from "./schoolClass";
import {
  bestOf,
  entryOf,
  pupilOf,
  pupilWith,
  type Entry,
  type Pupil,
  type Sheet,
  type sheetOf,
} from "./sheet";

type Judge = (result: KeptResult, row: Row, name: string) => Entry | undefined;

function judgedAgain(pupil: Pupil, stale: Results, judge: Judge): Pupil {
  const { row, name } = pupil;
  const results = new Set(stale);
  const entries = pupil.entries.map((entry) =>
    results.has(entry.result)
      ? (judge(entry.result, row, name) ?? entry)
      : entry,
  );
  const columns = new Set(stale.map(({ mark }) => mark.brief.id));
  const best = new Map(pupil.best);
  for (const [id, entry] of bestOf(
    entries.filter(({ column }) => columns.has(column.id)),
  ))
    best.set(id, entry);
  return pupilWith(row, name, entries, best);
}

/** The sheet of one roster and one set of assignments, while results come and go. */
class LiveSheet {
  readonly #group: SchoolClass;
  readonly #rows: LiveRows;
  readonly #columns: LiveColumns;
  readonly #doubtsAbout = doubtFinder();
  readonly #byPrint = new ResultIndex(({ mark }) => mark.prints);
  readonly #rowOf = new Map<KeptResult, Row>();
  #pupils: ReadonlyMap<Row, Pupil> = new Map();
  #results: Results = [];
  #sheet: Sheet | undefined;

  constructor(group: SchoolClass, originals: Originals) {
    this.#group = group;
    this.#rows = new LiveRows(group);
    this.#columns = new LiveColumns(originals);
  }

  of(results: Results): Sheet {
    const { gone, come } = differenceOf(this.#results, results);
    this.#results = results;
    if (this.#sheet && gone.length + come.length === 0) return this.#sheet;
    const isOwn = ({ filing }: KeptResult): boolean =>
      filing.class === this.#group.id;
    const own = { gone: gone.filter(isOwn), come: come.filter(isOwn) };
    const rows = this.#rows.change(own);
    const written = numbered(rows.map(({ name }) => name));
    const names = new Map(rows.map((row, at) => [row, written[at] ?? ""]));
    const isStanding = (row: Row): boolean =>
      this.#pupils.get(row)?.name === names.get(row);

    const prints = this.#byPrint.change({ gone, come });
    for (const result of own.gone) this.#rowOf.delete(result);
    for (const row of rows.filter((one) => !isStanding(one)))
      for (const result of row.results) {
        this.#rowOf.set(result, row);
        // Whoever handed in the same typing is told this row's name.
        for (const print of result.mark.prints) prints.add(print);
      }
    const stale = grouped(
      this.#columns.change(own).concat(this.#sharing(prints)),
      (result) => this.#rowOf.get(result),
    );

    const judge = this.#judge(names);
    this.#pupils = new Map(
      [...names].map(([row, name]) => {
        const [before, again] = [this.#pupils.get(row), stale.get(row)];
        if (before?.name !== name)
          return [row, pupilOf(row, name, (one) => judge(one, row, name))];
        return [row, again ? judgedAgain(before, again, judge) : before];
      }),
    );
    const pupils = [...this.#pupils.values()];
    const [columns, doubts] = [this.#columns.all, this.#doubtsAbout(pupils)];
    return (this.#sheet = { columns, pupils, doubts });
  }

  #sharing(prints: Iterable<string>): Results {
    const results = new Set<KeptResult>();
    for (const print of prints)
      for (const result of this.#byPrint.under(print)) results.add(result);
    return [...results];
  }

  #judge(names: ReadonlyMap<Row | undefined, string>): Judge {
    const ownersOf = remembering((print: string) =>
      ownersAmong(
        this.#byPrint
          .under(print)
          .toSorted(oldestFirst)
          .map((one) => names.get(this.#rowOf.get(one)) ?? one.mark.name),
      ),
    );
    const copiesOf = copiesFrom((print) =>
      this.#byPrint.under(print).length > 1 ? ownersOf(print) : [],
    );
    return (result, row, name) => {
      const column = this.#columns.named(result.mark.brief.id);
      return entryOf(result, column, row, copiesOf(result.mark, name));
    };
  }
}

/**
 * A `sheetOf` that keeps its workings, and redoes only what the results that came or went since its
 * last call can reach. They must be in the order of their ids. Another roster or assignment begins it again.
 */
export function liveSheetOf(): typeof sheetOf {
  let last: { basis: unknown[]; sheet: LiveSheet } | undefined;
  return (group, results, { assignments, shares }) => {
    const basis = [group, assignments, shares];
    const sheet = last?.basis.every((part, at) => isSame(part, basis[at]))
      ? last.sheet
      : new LiveSheet(group, { assignments, shares });
    last = { basis, sheet };
    return sheet.of(results);
  };
}
