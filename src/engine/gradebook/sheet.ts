import type { Assignment } from "../assignments/assignment";
import { betterFirst } from "../assignments/work";
import { grouped } from "../grouped";
import { addTallies, type Tally } from "../typing/figures";
import { rosterByKey } from "./classes";
import { columnsOf, type Column } from "./columns";
import { copiesAmong, judge, type Judgement } from "./entries";
import { lookalikesAmong, nameKey } from "./names";
import type { KeptResult, RosterPupil, SchoolClass } from "./records";

export interface Entry extends Judgement {
  readonly result: KeptResult;
  readonly column: Column;
}

export interface Pupil extends RosterPupil {
  readonly key: string;
  readonly isOnRoster: boolean;
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The one that counts for each assignment, by its id. */
  readonly best: ReadonlyMap<string, Entry>;
  readonly total: Tally;
}

/** A name that may be another pupil's. */
export interface Doubt {
  readonly pupil: Pupil;
  readonly perhaps: readonly Pupil[];
}

/** One class's gradebook. It is worked out afresh from what is stored, so no change can leave it stale. */
export interface Sheet {
  readonly columns: readonly Column[];
  readonly pupils: readonly Pupil[];
  readonly doubts: readonly Doubt[];
}

const MOST_OFFERED = 4;

/** An unflagged result comes before a flagged one, and a finished one before an unfinished. */
function bestOf(entries: readonly Entry[]): Map<string, Entry> {
  const byColumn = [...grouped(entries, ({ column }) => column.brief.id)];
  return new Map(
    byColumn.flatMap(([id, same]) =>
      same
        .sort(
          (a, b) =>
            Math.sign(a.flags.length) - Math.sign(b.flags.length) ||
            b.result.mark.done - a.result.mark.done ||
            betterFirst(a.targets)(a.result.mark.tally, b.result.mark.tally),
        )
        .slice(0, 1)
        .map((entry) => [id, entry] as const),
    ),
  );
}

function doubtsAbout(pupils: readonly Pupil[]): Doubt[] {
  const lookalikes = lookalikesAmong(pupils);
  const weight = ({ entries, name }: Pupil): number =>
    entries.length * 1000 + name.length;
  return pupils.flatMap((pupil) => {
    if (pupil.isOnRoster) return [];
    // Two names that handed in the same assignment are two people. Otherwise only one of a pair is asked about.
    const mayBe = (other: Pupil): boolean =>
      other.isOnRoster ||
      (![...pupil.best.keys()].some((id) => other.best.has(id)) &&
        (weight(other) - weight(pupil) || other.key.localeCompare(pupil.key)) >
          0);
    const perhaps = lookalikes(pupil.name).filter(mayBe).slice(0, MOST_OFFERED);
    return perhaps.length > 0 ? { pupil, perhaps } : [];
  });
}

/** `results` are those of every class, since typing can be copied between classes too. */
export function sheetOf(
  group: SchoolClass,
  results: readonly KeptResult[],
  kept: readonly Assignment[],
): Sheet {
  const roster = rosterByKey(group);
  const people = new Map(roster);
  const byTime = results.toSorted((a, b) => a.mark.at - b.mark.at);
  const personOf = ({ mark: { name } }: KeptResult): RosterPupil => {
    const person = people.get(nameKey(name)) ?? { name, aliases: [] };
    people.set(nameKey(name), person);
    return person;
  };
  const own = byTime.filter((result) => result.class === group.id);
  const resultsOf = grouped(own, personOf);
  const copiesOf = copiesAmong(
    byTime.map((result) => [result.mark, personOf(result).name]),
  );
  const columns = columnsOf(
    own.map(({ mark }) => mark),
    kept,
  );
  const columnsById = new Map(
    columns.map((column) => [column.brief.id, column]),
  );

  const pupils = [...new Set([...group.pupils, ...resultsOf.keys()])].map(
    (person): Pupil => {
      const entries = (resultsOf.get(person) ?? []).flatMap((result) => {
        const column = columnsById.get(result.mark.brief.id);
        const copies = copiesOf(result.mark, person.name);
        return column
          ? {
              ...judge(result.mark, column, person.targets, copies),
              result,
              column,
            }
          : [];
      });
      const best = bestOf(entries);
      const key = nameKey(person.name);
      const total = addTallies(
        [...best.values()].map(({ result }) => result.mark.tally),
      );
      return {
        ...person,
        key,
        isOnRoster: roster.has(key),
        entries,
        best,
        total,
      };
    },
  );
  return { columns, pupils, doubts: doubtsAbout(pupils) };
}
