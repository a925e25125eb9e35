import { lookalikesAmong, nameKey } from "../../../core/names";
import { isSame } from "../../../core/records/order";
import { remembering } from "./remembering";
import type { Row } from "./rows";
import type { Doubt, Pupil } from "./sheet";

const MOST_OFFERED = 4;

/** For a name, the places of those that it may be meant for. */
type Lookalikes = (name: string) => readonly number[];

function lookalikesIn(names: readonly string[]): Lookalikes {
  let among: ((name: string) => { at: number }[]) | undefined;
  return remembering((name) => {
    among ??= lookalikesAmong(names.map((one, at) => ({ name: one, at })));
    return among(name).map(({ at }) => at);
  });
}

/** It keeps which names are alike for as long as the rows have the same names. */
export function doubtFinder(): (pupils: readonly Pupil[]) => Doubt[] {
  let known: readonly string[] = [];
  let lookalikes = lookalikesIn(known);
  return (pupils) => {
    const names = pupils.map(({ row }) => row.name);
    if (!isSame(names, known))
      [known, lookalikes] = [names, lookalikesIn(names)];
    return doubtsAbout(pupils, lookalikes);
  };
}

function doubtsAbout(
  pupils: readonly Pupil[],
  lookalikes: Lookalikes,
): Doubt[] {
  const byRow = new Map(pupils.map((pupil) => [pupil.row, pupil]));
  const weight = ({ entries, row }: Pupil): number =>
    entries.length * 1000 + row.name.length;
  const emailsOf = remembering(
    ({ row }: Pupil) =>
      new Set(row.results.flatMap(({ envelope }) => envelope?.email ?? [])),
  );
  const printsOf = remembering(
    ({ results }: Row) => new Set(results.flatMap(({ mark }) => mark.prints)),
  );
  const pupilsOf = (rows: readonly Row[]): Pupil[] =>
    rows.flatMap((row) => byRow.get(row) ?? []);
  return pupils.flatMap((pupil) => {
    if (pupil.isOnRoster) return [];
    const { row } = pupil;
    const isOnePerson = (other: Pupil): boolean =>
      nameKey(other.row.name) === nameKey(row.name) ||
      other.row.results.some(({ mark }) =>
        mark.prints.some((print) => printsOf(row).has(print)),
      ) ||
      // Two names that each did the same assignment are two people.
      ![...pupil.best.keys()].some((id) => other.best.has(id));
    const isStranger = (other: Pupil): boolean =>
      emailsOf(pupil).size > 0 &&
      emailsOf(other).size > 0 &&
      ![...emailsOf(other)].some((email) => emailsOf(pupil).has(email));
    // Of a pair with no roster, only one is asked about.
    const mayBe = (other: Pupil): boolean =>
      other.isOnRoster ||
      (!isStranger(other) &&
        isOnePerson(other) &&
        (weight(other) - weight(pupil) || other.key.localeCompare(pupil.key)) >
          0);
    const alike = lookalikes(row.name)
      .flatMap((at) => pupils[at] ?? [])
      .filter((other) => other !== pupil && !other.row.perhaps.includes(row));
    const perhaps =
      row.perhaps.length > 0
        ? [
            ...new Set([
              ...pupilsOf(row.perhaps),
              ...alike.filter(({ isOnRoster }) => isOnRoster),
            ]),
          ]
        : alike.filter(mayBe);
    return perhaps.length > 0
      ? { pupil, perhaps: perhaps.slice(0, MOST_OFFERED) }
      : [];
  });
}
