import {
  addEfforts,
  isTimedEntry,
  meritOf,
  type GamesPlayed,
} from "../../assignments/model/effort";
import { betterFirst, meetsTargets } from "../../assignments/model/work";
import { grouped } from "../../../core/grouped";
import type { Tally } from "../../../core/typing/figures";
import { columnsOf, type Column, type Originals } from "./columns";
import { doubtFinder } from "./doubts";
import { copiesAmong, judge, type Flag, type Judgement } from "./entries";
import type { KeptResult } from "./keptResult";
import { numbered } from "../../../core/names";
import { rowsOf, type Row } from "./rows";
import type { SchoolClass } from "./schoolClass";

export interface Entry extends Judgement {
  readonly result: KeptResult;
  readonly column: Column;
  /** On the one that counts: how many results the pupil has for the assignment. */
  readonly outOf?: number;
  /** On one that counts because it was on time: a better one from after the due date. */
  readonly bettered?: KeptResult;
}

export interface Pupil {
  readonly key: string;
  /** With a number after it, if another has the same. */
  readonly name: string;
  readonly row: Row;
  readonly isOnRoster: boolean;
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The one that counts for each assignment, by its id. */
  readonly best: ReadonlyMap<string, Entry>;
  readonly total: Tally;
  readonly games?: GamesPlayed;
}

/** Results that may be another pupil's. */
export interface Doubt {
  readonly pupil: Pupil;
  readonly perhaps: readonly Pupil[];
}

/** One class's gradebook. It is worked out from what is stored, and is never stored itself. */
export interface Sheet {
  readonly columns: readonly Column[];
  readonly pupils: readonly Pupil[];
  readonly doubts: readonly Doubt[];
}

/** What the network spoiled says nothing of the pupil, so it is in no total or average. */
export function isCounted({ result }: Entry): boolean {
  return !result.mark.isSpoiled;
}

function betterWork(a: Entry, b: Entry): number {
  const [one, other] = [a.result.mark, b.result.mark];
  const isMet = ({ result: { mark } }: Entry): number =>
    Number(isTimedEntry(mark) && meetsTargets(mark, a.targets));
  return (
    isMet(b) - isMet(a) ||
    betterFirst(a.targets)(one, other) ||
    (other.games ? meritOf(other.games) : 0) -
      (one.games ? meritOf(one.games) : 0)
  );
}

function bestFirst(a: Entry, b: Entry): number {
  const isUnfinished = ({ status }: Entry): number =>
    Number(status === "unfinished");
  return (
    isUnfinished(a) - isUnfinished(b) ||
    (isUnfinished(a) && b.result.mark.done - a.result.mark.done) ||
    Math.sign(a.flags.length) - Math.sign(b.flags.length) ||
    Number(a.isLate) - Number(b.isLate) ||
    betterWork(a, b)
  );
}

/** The one that counts never hides a flag on the others. */
export function bestOf(entries: readonly Entry[]): Map<string, Entry> {
  const best = new Map<string, Entry>();
  for (const [id, same] of grouped(entries, ({ column }) => column.id)) {
    const [first, ...others] = same.sort(bestFirst);
    if (first === undefined) continue;
    const hidden =
      first.flags.length > 0
        ? []
        : (others.find(({ flags }) => flags.length > 0)?.flags ?? []);
    const flags = [
      ...first.flags,
      ...hidden.map((flag): Flag => ({ code: "on-another-result", flag })),
    ];
    const bettered = others.find(
      (other) =>
        other.isLate &&
        !first.isLate &&
        other.status !== "unfinished" &&
        betterWork(other, first) < 0,
    )?.result;
    best.set(id, { ...first, flags, outOf: same.length, bettered });
  }
  return best;
}

export function entryOf(
  result: KeptResult,
  column: Column | undefined,
  { pupil }: Row,
  copies: readonly string[],
): Entry | undefined {
  return (
    column && {
      result,
      column,
      ...judge(result, column, pupil?.targets, copies),
    }
  );
}

export function pupilWith(
  row: Row,
  name: string,
  entries: readonly Entry[],
  best: ReadonlyMap<string, Entry>,
): Pupil {
  const { tally: total, games } = addEfforts(
    [...best.values()].filter(isCounted).map(({ result }) => result.mark),
  );
  const isOnRoster = row.pupil !== undefined;
  return { key: row.key, name, row, isOnRoster, entries, best, total, games };
}

export function pupilOf(
  row: Row,
  name: string,
  judged: (result: KeptResult) => Entry | undefined,
): Pupil {
  const entries = row.results
    .toSorted((a, b) => a.mark.at - b.mark.at)
    .flatMap((result) => judged(result) ?? []);
  return pupilWith(row, name, entries, bestOf(entries));
}

/** Someone who joins the roster gets a key of their own, and is found again by their results. */
export function pupilAgain(
  { pupils }: Sheet,
  { key, isOnRoster, row }: Pupil,
): Pupil | undefined {
  const ids = new Set(isOnRoster ? [] : row.results.map(({ id }) => id));
  return (
    pupils.find((pupil) => pupil.key === key) ??
    pupils.find((pupil) => pupil.row.results.some(({ id }) => ids.has(id)))
  );
}

/** `results` are those of every class, since typing can be copied between classes too. */
export function sheetOf(
  group: SchoolClass,
  results: readonly KeptResult[],
  originals: Originals,
): Sheet {
  const byTime = results.toSorted((a, b) => a.mark.at - b.mark.at);
  const own = byTime.filter(({ filing }) => filing.class === group.id);
  const rows = rowsOf(group, own);
  const names = numbered(rows.map(({ name }) => name));
  const nameOn = new Map(
    rows.flatMap((row, at) =>
      row.results.map((result) => [result, names[at]] as const),
    ),
  );
  const copiesOf = copiesAmong(
    byTime.map((result) => [
      result.mark,
      nameOn.get(result) ?? result.mark.name,
    ]),
  );
  const columns = columnsOf(
    own.map(({ mark }) => mark),
    originals,
  );
  const columnsById = new Map(columns.map((column) => [column.id, column]));

  const pupils = rows.map((row, at): Pupil => {
    const name = names[at] ?? row.name;
    return pupilOf(row, name, (result) => {
      const column = columnsById.get(result.mark.brief.id);
      return entryOf(result, column, row, copiesOf(result.mark, name));
    });
  });
  return { columns, pupils, doubts: doubtFinder()(pupils) };
}
