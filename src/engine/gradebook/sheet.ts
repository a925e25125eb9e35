import type { Assignment } from "../assignments/assignment";
import { addEfforts, type GamesPlayed } from "../assignments/effort";
import { betterFirst } from "../assignments/work";
import { grouped } from "../grouped";
import type { Tally } from "../typing/figures";
import { rosterByKey } from "./classes";
import { columnsOf, type Column } from "./columns";
import { copiesAmong, judge, type Judgement } from "./entries";
import { lookalikesAmong, nameKey } from "./names";
import type { KeptResult, RosterPupil, SchoolClass } from "./records";

export interface Entry extends Judgement {
  readonly result: KeptResult;
  readonly column: Column;
  /** On the one that counts: how many results that name has for the assignment. */
  readonly outOf?: number;
}

export interface Pupil extends RosterPupil {
  readonly key: string;
  readonly isOnRoster: boolean;
  /** Oldest first. */
  readonly entries: readonly Entry[];
  /** The one that counts for each assignment, by its id. */
  readonly best: ReadonlyMap<string, Entry>;
  readonly total: Tally;
  readonly games?: GamesPlayed;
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

function bestFirst(a: Entry, b: Entry): number {
  const [one, other] = [a.result.mark, b.result.mark];
  return (
    other.done - one.done ||
    Math.sign(a.flags.length) - Math.sign(b.flags.length) ||
    betterFirst(a.targets)(one.tally, other.tally) ||
    (other.games?.score ?? 0) - (one.games?.score ?? 0)
  );
}

/** The one that counts never hides a flag on the others. */
function bestOf(entries: readonly Entry[]): Map<string, Entry> {
  const best = new Map<string, Entry>();
  for (const [id, same] of grouped(entries, ({ column }) => column.brief.id)) {
    const [first, ...others] = same.sort(bestFirst);
    if (first === undefined) continue;
    const hidden =
      first.flags.length > 0
        ? []
        : (others.find(({ flags }) => flags.length > 0)?.flags ?? []);
    const flags = [
      ...first.flags,
      ...hidden.map((flag) => `Another of their results: ${flag}`),
    ];
    best.set(id, { ...first, flags, outOf: same.length });
  }
  return best;
}

function doubtsAbout(pupils: readonly Pupil[]): Doubt[] {
  const lookalikes = lookalikesAmong(pupils);
  const weight = ({ entries, name }: Pupil): number =>
    entries.length * 1000 + name.length;
  return pupils.flatMap((pupil) => {
    if (pupil.isOnRoster) return [];
    const prints = new Set(
      pupil.entries.flatMap(({ result }) => result.mark.prints),
    );
    const hasSameTyping = ({ entries }: Pupil): boolean =>
      entries.some(({ result }) =>
        result.mark.prints.some((print) => prints.has(print)),
      );
    // Two names that each did the same assignment are two people. Of any other pair, only one is asked about.
    const mayBe = (other: Pupil): boolean =>
      other.isOnRoster ||
      ((hasSameTyping(other) ||
        ![...pupil.best.keys()].some((id) => other.best.has(id))) &&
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
      const { tally: total, games } = addEfforts(
        [...best.values()].map(({ result }) => result.mark),
      );
      return {
        ...person,
        key,
        isOnRoster: roster.has(key),
        entries,
        best,
        total,
        games,
      };
    },
  );
  return { columns, pupils, doubts: doubtsAbout(pupils) };
}
